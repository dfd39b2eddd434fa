<?php

declare(strict_types=1);

namespace YhaBridge\Link;

/** The REST routes that only the bridge may call. */
final class Routes
{
    public const REST_NAMESPACE = 'yha-haber/v1';

    /** @var array<string, Route> */
    private static array $routes = [];

    /**
     * Registers `yha-haber/v1/link/$name`. Call it on `rest_api_init`.
     *
     * @param callable $handler Takes the checked payload's members by name; returns the result or a WP_Error.
     * @param \Closure|bool $writes Whether a call may change something, or a function of the payload that tells.
     * @param bool $upload The call is multipart. The handler checks the file against the hash in its payload.
     */
    public static function add(
        string $name,
        callable $handler,
        \Closure|bool $writes = true,
        bool $upload = false,
    ): void {
        $route = new Route("link/$name", $handler(...), $writes, $upload);
        self::$routes['/' . self::REST_NAMESPACE . "/link/$name"] = $route;
        register_rest_route(self::REST_NAMESPACE, "/link/$name", [
            'methods' => 'POST',
            'permission_callback' => $route->permit(...),
            'callback' => $route->serve(...),
            'show_in_index' => false,
        ]);
    }

    /** Whether this request is a call from the bridge. It can be asked before the request is parsed. */
    public static function areAddressed(): bool
    {
        $route = $_GET['rest_route'] ?? null;
        return is_string($route) && str_starts_with($route, '/' . self::REST_NAMESPACE . '/link/');
    }

    /** A plugin that limits REST to logged-in users does not apply here: the signature is the login. */
    public static function waiveLogin(mixed $verdict): mixed
    {
        return self::has((string) ($GLOBALS['wp']->query_vars['rest_route'] ?? '')) ? true : $verdict;
    }

    /** The same, for a plugin that refuses just before the dispatch. */
    public static function waiveEarlyRefusal(mixed $result, \WP_REST_Server $server, \WP_REST_Request $request): mixed
    {
        return is_wp_error($result) && self::has($request->get_route()) ? null : $result;
    }

    /** @param array<string, mixed> $handler */
    public static function wrapRefusal(mixed $response, array $handler, \WP_REST_Request $request): mixed
    {
        return is_wp_error($response) && self::has($request->get_route()) ? Reply::failure($response) : $response;
    }

    private static function has(string $path): bool
    {
        return isset(self::$routes[untrailingslashit($path)]);
    }
}
