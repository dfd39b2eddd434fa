<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Carried\Adding;
use YhaBridge\Carried\Excerpt;
use YhaBridge\Link\Bridge;
use YhaBridge\Link\Schema;

/**
 * The capability that each route of the screens needs. bridge/src/protocol/admin declares their payloads and results.
 * Core treats a request without its nonce as a visitor's, who has no capability.
 */
final class Routes
{
    public static function register(): void
    {
        $wire = Capability::Wire;
        self::relay('summary', $wire, AttentionCount::remember(...));
        self::relay('stories/list', $wire, StoryPosts::addToPage(...));
        self::relay('stories/categories', $wire);
        self::relay('stories/cities', $wire);
        self::relay('sources/list', $wire);
        self::relay('searches/list', $wire);
        self::relay('searches/save', $wire);
        self::relay('searches/open', $wire);
        self::relay('searches/remove', $wire);
        self::relay('wire/read', $wire);
        self::relay('wire/photo', $wire);

        $desk = Capability::Desk;
        self::relay('hold', $desk);
        self::relay('stories/read', $desk, StoryPosts::addToDetail(...));
        self::relay('stories/settle-order', $desk);
        self::relay('stories/join', $desk);
        self::relay('stories/undo-joining', $desk);
        self::relay('stories/cancel', $desk);
        self::relay('notices/answer-kill', $desk);
        self::relay('notices/place', $desk);
        self::relay('notices/treat-as-news', $desk);
        self::answer('stories/act', $desk, Acting::act(...));
        self::relay('stories/outcomes', $desk);
        self::relay('photos/list', $desk);
        self::relay('photos/pick', $desk);
        self::relay('photos/search', $desk);
        self::relay('photos/take', $desk);
        self::relay('photos/progress', $desk, LibraryPhotos::addToProgress(...));
        self::add('photos/previews', $desk, static fn ($call) => LibraryPhotos::previews(self::asSent($call)));
        self::relay('carrying/offer', $desk, Excerpt::addThumbnails(...));
        self::add('carrying/take', $desk, static fn (\WP_REST_Request $call) => Adding::take(self::asSent($call)));
        self::answer('carrying/posts', $desk, Adding::posts(...));
        self::answer('carrying/append', $desk, Adding::append(...));
        self::relay('notifications/list', $desk);
        self::relay('report', $desk);
        self::relay('deliveries/list', $desk);
        self::relay('deliveries/read', $desk);
        self::relay('deliveries/replay', $desk);
        self::relay('activity', $desk);
        self::answer('categories', $desk, Choices::forFiling(...));
        self::answer('posts/changes', $desk, Review::changes(...));
        self::answer('posts/seen', $desk, Review::markSeen(...));

        $settings = Capability::Settings;
        self::relay('setup/status', $settings);
        self::relay('setup/sample', $settings);
        self::relay('profile/read', $settings);
        self::relay('profile/differences', $settings);
        self::relay('profile/read-again', $settings);
        self::relay('profile/harmless', $settings);
        self::relay('settings/read', $settings);
        self::relay('settings/save', $settings);
        self::relay('rules/preview', $settings);
        self::relay('feed/status', $settings);
        self::relay('sources/status', $settings);
        self::relay('sources/save', $settings);
        self::relay('sources/test', $settings);
        self::relay('sources/pause', $settings);
        self::relay('sources/resume', $settings);
        self::relay('sources/remove', $settings);
        self::relay('sources/allow-host', $settings);
        self::relay('sources/accept-terms', $settings);
        self::relay('cleaning/try', $settings);
        self::relay('upkeep/read', $settings, BackupDownload::addAddress(...));
        self::relay('upkeep/check', $settings);
        self::relay('upkeep/prepare-download', $settings);
        self::answer('connection/read', $settings, Connection::read(...));
        self::answer('connection/save', $settings, Connection::save(...));
        self::answer('connection/make-key', $settings, Connection::makeKey(...));
        self::answer('choices', $settings, Choices::all(...));
    }

    /** A route that the bridge checks and answers under the same name. */
    private static function relay(string $route, Capability $capability, ?callable $onResult = null): void
    {
        self::add($route, $capability, static function (\WP_REST_Request $request) use ($route, $onResult): mixed {
            $result = Bridge::call("admin/$route", self::asSent($request));
            return $onResult === null || is_wp_error($result) ? $result : $onResult($result);
        });
    }

    /** A route that WordPress answers itself. The handler is given the checked payload. */
    private static function answer(string $route, Capability $capability, callable $handler): void
    {
        self::add($route, $capability, static function (\WP_REST_Request $request) use ($route, $handler): mixed {
            $payload = Schema::read("desk/$route", $request->get_json_params() ?? [], 'payload');
            return is_wp_error($payload) ? $payload : $handler($payload);
        });
    }

    private static function add(string $route, Capability $capability, callable $handler): void
    {
        register_rest_route('yha-haber/v1', "/desk/$route", [
            'methods' => 'POST',
            'permission_callback' => $capability->isHeld(...),
            'callback' => static function (\WP_REST_Request $request) use ($handler): array|\WP_Error {
                $result = $handler($request);
                return is_wp_error($result) ? $result : ['result' => $result];
            },
        ]);
    }

    /**
     * Core's own decoding turns `{}` into `[]`, which the bridge would refuse.
     *
     * @return array<string, mixed>
     */
    private static function asSent(\WP_REST_Request $request): array
    {
        return (array) json_decode((string) $request->get_body());
    }
}
