<?php

declare(strict_types=1);

namespace YhaBridge\Posts;

use WP_Post;
use WP_REST_Request;

/**
 * A plugin that sees a save in a REST request waits for the actions of core's posts route, so the plugin's own routes
 * fire them too, at the same point. The filter `rest_pre_insert_*` is left out: it is there to refuse or reshape what
 * a person sent, and must not keep a correction or an embargo from a post.
 */
final class RestHooks
{
    private const ROUTES = '/yha-haber/';
    private const ACTIONS = ['rest_insert_', 'rest_after_insert_'];

    /** How many hooks were running when one of our routes began its work. Null at any other time. */
    private static ?int $depth = null;
    /** @var array<string, array<int, array<string, mixed>>> What each action had hooked when the route began. */
    private static array $standing = [];

    public static function beforeRoute(mixed $response, mixed $handler, WP_REST_Request $request): mixed
    {
        if (self::isOurs($request)) {
            foreach (get_post_types(['show_in_rest' => true]) as $type) {
                foreach (self::ACTIONS as $action) {
                    self::$standing[$action . $type] = self::hookedOn($action . $type);
                }
            }
            self::$depth = self::hooksRunning() - 1;
        }
        return $response;
    }

    public static function afterRoute(mixed $response, mixed $handler, WP_REST_Request $request): mixed
    {
        self::$depth = self::isOurs($request) ? null : self::$depth;
        return $response;
    }

    public static function isInOwnRoute(): bool
    {
        return self::$depth !== null;
    }

    /** Each story of a batch starts afresh, since core never ends a hook in which a plugin threw. */
    public static function beforeStory(): void
    {
        self::$depth = self::isInOwnRoute() ? self::hooksRunning() : null;
        self::dropWaiting();
    }

    /** It runs last on `wp_insert_post`, after which core fires nothing but `wp_after_insert_post`. */
    public static function afterSave(int $postId, WP_Post $saved, bool $isUpdate): void
    {
        if (!self::isRoutesOwn($saved) || $saved->post_status === 'trash') {
            return;
        }
        $request = self::request($saved, $isUpdate);
        foreach (self::ACTIONS as $action) {
            do_action($action . $saved->post_type, get_post($postId) ?? $saved, $request, !$isUpdate);
        }
        self::dropWaiting();
    }

    public static function afterTrashing(WP_Post $post): void
    {
        $action = "rest_delete_$post->post_type";
        // Making the reply renders the whole post, which is not worth it for nobody.
        if (self::isRoutesOwn($post) && has_action($action)) {
            $request = new WP_REST_Request('DELETE', rest_get_route_for_post($post));
            $request->set_url_params(['id' => $post->ID]);
            $request->set_default_params(['force' => false, 'context' => 'edit']);
            $controller = get_post_type_object($post->post_type)->get_rest_controller();
            do_action($action, $post, $controller?->prepare_item_for_response($post, $request), $request);
        }
    }

    private static function isOurs(WP_REST_Request $request): bool
    {
        return $request->get_method() !== 'GET' && str_starts_with($request->get_route(), self::ROUTES);
    }

    /** A save that is made from inside a hook is another plugin's, for which core's route fires nothing either. */
    private static function isRoutesOwn(WP_Post $post): bool
    {
        return self::$depth === self::hooksRunning() - 1 && isset(self::$standing["rest_insert_$post->post_type"]);
    }

    private static function request(WP_Post $post, bool $isUpdate): WP_REST_Request
    {
        $route = $isUpdate ? rest_get_route_for_post($post) : rest_get_route_for_post_type_items($post->post_type);
        $request = new WP_REST_Request('POST', $route);
        $request->set_url_params($isUpdate ? ['id' => $post->ID] : []);
        $request->set_default_params(['context' => 'edit']);
        $request->set_header('Content-Type', 'application/json');
        $request->set_body((string) wp_json_encode([
            'status' => $post->post_status,
            'slug' => $post->post_name,
            'author' => (int) $post->post_author,
            'title' => $post->post_title,
            'excerpt' => $post->post_excerpt,
            'content' => $post->post_content,
        ]));
        return $request;
    }

    /**
     * A plugin that starts to wait during a save counts on the request ending with that post. Left hooked, it would
     * share each later story of a batch once more, and an embargoed one too.
     */
    private static function dropWaiting(): void
    {
        foreach (self::$standing as $action => $standing) {
            foreach (self::hookedOn($action) as $priority => $callbacks) {
                foreach (array_diff_key($callbacks, $standing[$priority] ?? []) as ['function' => $callback]) {
                    remove_action($action, $callback, $priority);
                }
            }
        }
    }

    /** @return array<int, array<string, array{function: callable}>> By priority. */
    private static function hookedOn(string $action): array
    {
        return $GLOBALS['wp_filter'][$action]->callbacks ?? [];
    }

    private static function hooksRunning(): int
    {
        return count($GLOBALS['wp_current_filter']);
    }
}
