<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

/**
 * Answers several of a screen's regular calls in one start of WordPress. Each goes through its own route, which checks
 * the user. Core's batch route would not do: it takes no GET, and passes on no body as it was sent.
 */
final class Together
{
    private const MOST_CALLS = 25;

    public static function register(): void
    {
        $call = [
            'path' => ['type' => 'string', 'pattern' => '^/yha-haber/v1/(desk/|carrier\?)', 'required' => true],
            'method' => ['type' => 'string', 'enum' => ['GET', 'POST'], 'required' => true],
            'body' => ['type' => 'string'],
        ];
        $calls = ['type' => 'array', 'maxItems' => self::MOST_CALLS, 'required' => true];
        register_rest_route('yha-haber/v1', '/together', [
            'methods' => 'POST',
            'args' => ['calls' => $calls + ['items' => ['type' => 'object', 'properties' => $call]]],
            'permission_callback' => static fn (): bool => current_user_can('edit_posts') || Capability::Wire->isHeld(),
            'callback' => static fn (\WP_REST_Request $request): array => self::answer($request['calls']),
        ]);
    }

    /**
     * @param list<array{path: string, method: string, body?: string}> $calls
     * @return list<array{ok: bool, body: mixed}>
     */
    private static function answer(array $calls): array
    {
        [$replies, $outage] = [[], null];
        foreach ($calls as $call) {
            // A bridge that does not answer is waited for only once.
            $reply = $outage ?? rest_do_request(self::request($call));
            $outage = $reply->as_error()?->get_error_code() === 'bridge_unreachable' ? $reply : null;
            $replies[] = ['ok' => !$reply->is_error(), 'body' => $reply->get_data()];
        }
        return $replies;
    }

    /** @param array{path: string, method: string, body?: string} $call */
    private static function request(array $call): \WP_REST_Request
    {
        [$route, $query] = explode('?', $call['path'], 2) + [1 => ''];
        $request = new \WP_REST_Request($call['method'], $route);
        $request->set_query_params(wp_parse_args($query));
        $request->set_header('content-type', 'application/json');
        $request->set_body($call['body'] ?? '');
        return $request;
    }
}
