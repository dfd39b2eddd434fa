<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use WP_Post;
use WP_REST_Request;
use YhaBridge\Ledger\EarlierBases;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\Block;
use YhaBridge\Merge\Text;

/** Names the agency's text that a client has seen. It goes out with the post and comes back with each save. */
final class SeenToken
{
    public const FIELD = 'yha_seen';

    private static string $fromRest = '';
    /** @var array<mixed> */
    private static array $changedBlocks = [];

    public static function registerRestField(): void
    {
        register_rest_field(array_values(get_post_types(['show_in_rest' => true, 'public' => true])), self::FIELD, [
            'get_callback' => static function (array $reply, string $name, WP_REST_Request $request): string {
                $post = $request['context'] === 'edit' && isset($reply['id']) ? get_post($reply['id']) : null;
                return $post ? self::of($post) : '';
            },
            'schema' => [
                'description' => __('Send this back with a save, so that it undoes no correction.', 'yha-bridge'),
                'type' => 'string',
                'context' => ['edit'],
            ],
        ]);
    }

    /** Empty when the post is no story, or was corrected after this copy of it was read. */
    public static function of(WP_Post $post): string
    {
        $row = Ledger::findByPost($post->ID);
        $stored = $row?->post();
        return $row?->base && $stored && Text::ofPost($stored)->equals(Text::ofPost($post))
            ? EarlierBases::token($row->base)
            : '';
    }

    public static function noteRestRequest(mixed $response, array $handler, WP_REST_Request $request): mixed
    {
        if ($request->get_method() !== 'GET') {
            self::$fromRest = is_string($request[self::FIELD]) ? $request[self::FIELD] : '';
            self::$changedBlocks = (array) $request['yha_changed_blocks'];
        }
        return $response;
    }

    /** @return array<string, list<string>> By fingerprint, the block that the block editor saw each one made from. */
    public static function witnessed(): array
    {
        $origins = [];
        foreach (self::$changedBlocks as $change) {
            if (is_string($change['now'] ?? null) && is_string($change['was'] ?? null)) {
                $origins[Block::ofMarkup($change['now'])->fingerprint][] = Block::ofMarkup($change['was'])->fingerprint;
            }
        }
        return $origins;
    }

    /** The base that this request's token names, if it has one that is known. */
    public static function base(Row $row): ?Text
    {
        $token = self::$fromRest ?: $_POST[self::FIELD] ?? '';
        if (!is_string($token) || !preg_match('/^[0-9a-f]{32}$/D', $token)) {
            return null;
        }
        return $token === EarlierBases::token($row->base) ? $row->base : EarlierBases::find($row->no, $token);
    }
}
