<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Link\Bridge;

/** What the screens call. Core treats a request without its nonce as a visitor's, who has neither capability. */
final class Routes
{
    private const TEXT = ['type' => 'string', 'maxLength' => 200, 'default' => ''];
    private const NO = ['type' => 'string', 'minLength' => 1, 'maxLength' => 190, 'required' => true];
    private const ID = ['type' => 'integer', 'minimum' => 1, 'required' => true];
    private const ARRAY = ['type' => 'array', 'required' => true];
    private const FLAG = ['type' => 'boolean', 'default' => false];
    private const PAGE = ['page' => ['type' => 'integer', 'minimum' => 1, 'maximum' => 100_000, 'default' => 1]];
    private const LIST = self::PAGE + ['search' => self::TEXT];
    private const STORY_FILTER = self::LIST + [
        'view' => ['type' => 'string', 'default' => 'all'],
        'category' => self::TEXT,
        'source' => self::TEXT,
        'city' => self::TEXT,
        'flashOnly' => self::FLAG,
        'photoOnly' => self::FLAG,
        'from' => self::TEXT,
        'until' => self::TEXT,
        'also' => ['type' => 'array'],
    ];
    private const DELIVERY_FILTER = self::LIST + ['view' => ['type' => 'string', 'default' => 'accepted']];
    private const STORIES = [
        'stories' => [
            'type' => 'array',
            'required' => true,
            'maxItems' => 100,
            'items' => [
                'type' => 'object',
                'properties' => ['no' => self::NO, 'usageNote' => ['type' => ['string', 'null']]],
            ],
        ],
    ];
    private const SEARCH = ['name' => self::TEXT, 'filter' => ['type' => 'object'], 'notifies' => self::FLAG];
    private const PICK = ['status' => self::TEXT, 'stories' => self::ARRAY];
    private const TERMS = ['source' => self::TEXT, 'text' => ['type' => 'string', 'required' => true]];
    private const SAMPLE = ['no' => self::TEXT, 'changes' => ['type' => 'object']];
    private const CHANGES = ['changes' => ['type' => 'object', 'required' => true], 'seen' => ['type' => 'object']];
    private const RULES = ['rules' => self::ARRAY, 'search' => self::TEXT];
    private const PAIRING = ['bridgeUrl' => ['type' => 'string'], 'linkKey' => ['type' => 'string']];

    public static function register(): void
    {
        $desk = Capability::Desk;
        self::relay('summary', $desk, [], AttentionCount::remember(...));
        self::relay('hold', $desk, ['held' => ['type' => 'boolean', 'required' => true]]);
        self::relay('stories/list', $desk, self::STORY_FILTER, StoryPosts::addToPage(...));
        self::relay('stories/categories', $desk);
        self::relay('stories/cities', $desk);
        self::relay('stories/read', $desk, ['no' => self::NO], StoryPosts::addToDetail(...));
        self::relay('stories/import', $desk, ['no' => self::NO]);
        self::relay('stories/replay', $desk, ['no' => self::NO]);
        self::relay('stories/acknowledge', $desk, ['no' => self::NO]);
        self::relay('stories/pass', $desk, self::STORIES);
        self::relay('stories/put-back', $desk, self::STORIES);
        self::relay('photos/list', $desk, self::PAGE);
        self::relay('photos/pick', $desk, ['id' => self::NO]);
        self::relay('photos/previews', $desk, ['ids' => self::ARRAY, 'size' => self::TEXT]);
        self::relay('searches/list', $desk);
        self::relay('searches/save', $desk, self::SEARCH);
        self::relay('searches/open', $desk, ['id' => self::ID]);
        self::relay('searches/remove', $desk, ['id' => self::ID]);
        self::relay('notices/list', $desk, ['after' => ['type' => 'integer']]);
        self::relay('report', $desk, ['days' => self::ARRAY]);
        self::relay('deliveries/list', $desk, self::DELIVERY_FILTER);
        self::relay('deliveries/read', $desk, ['id' => self::ID]);
        self::relay('deliveries/replay', $desk, ['id' => self::ID]);
        self::relay('activity', $desk);
        self::relay('sources/list', $desk);
        self::add('categories', $desk, [], Choices::forFiling(...));
        self::add('stories/pick', $desk, self::PICK, self::pick(...));
        self::add('posts/publish', $desk, self::STORIES, Review::publish(...));
        self::add('posts/dismiss', $desk, self::STORIES, Review::dismiss(...));
        self::add('posts/restore', $desk, self::STORIES, Review::restore(...));

        $settings = Capability::Settings;
        self::relay('setup/status', $settings);
        self::relay('setup/sample', $settings, self::SAMPLE);
        self::relay('profile/read', $settings);
        self::relay('profile/differences', $settings, ['before' => ['type' => 'integer', 'minimum' => 1]]);
        self::relay('profile/read-again', $settings, ['deliveries' => self::ARRAY]);
        self::relay('profile/harmless', $settings, ['doubt' => ['type' => 'object', 'required' => true]]);
        self::relay('settings/read', $settings);
        self::relay('settings/save', $settings, self::CHANGES);
        self::relay('rules/preview', $settings, self::RULES);
        self::relay('feed/status', $settings);
        self::relay('sources/status', $settings);
        self::relay('sources/accept-terms', $settings, self::TERMS);
        self::add('connection/read', $settings, [], Connection::read(...));
        self::add('connection/save', $settings, self::PAIRING, Connection::save(...));
        self::add('choices', $settings, [], Choices::all(...));
    }

    /** The bridge makes the post, so the user's right to publish is checked here. */
    private static function pick(\WP_REST_Request $request): mixed
    {
        if ($request['status'] === 'publish' && !current_user_can('publish_posts')) {
            $message = __('You are not allowed to publish it.', 'yha-bridge');
            return new \WP_Error('forbidden', $message, ['status' => 403]);
        }
        return Bridge::call('admin/stories/pick', self::payload($request, self::PICK));
    }

    /** @param array<string, array<string, mixed>> $schema */
    private static function add(string $route, Capability $capability, array $schema, callable $handler): void
    {
        register_rest_route('yha-haber/v1', "/desk/$route", [
            'methods' => 'POST',
            'args' => $schema,
            'permission_callback' => $capability->isHeld(...),
            'callback' => static function (\WP_REST_Request $request) use ($handler): array|\WP_Error {
                $result = $handler($request);
                return is_wp_error($result) ? $result : ['result' => $result];
            },
        ]);
    }

    /**
     * A route that the bridge answers under the same name.
     *
     * @param array<string, array<string, mixed>> $schema
     */
    private static function relay(
        string $route,
        Capability $capability,
        array $schema = [],
        ?callable $onResult = null,
    ): void {
        $handler = static function (\WP_REST_Request $request) use ($route, $schema, $onResult): mixed {
            $result = Bridge::call("admin/$route", self::payload($request, $schema));
            return $onResult === null || is_wp_error($result) ? $result : $onResult($result);
        };
        self::add($route, $capability, $schema, $handler);
    }

    /**
     * @param array<string, array<string, mixed>> $schema
     * @return array<string, mixed>
     */
    private static function payload(\WP_REST_Request $request, array $schema): array
    {
        // Core's own decoding turns `{}` into `[]`, which the settings schema would refuse.
        $sent = json_decode($request->get_body());
        $payload = [];
        foreach ($schema as $name => ['type' => $type]) {
            $payload[$name] = in_array($type, ['object', 'array'], true) ? $sent->$name ?? null : $request[$name];
        }
        return $payload;
    }
}
