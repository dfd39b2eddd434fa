<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Display\PageStamp;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Link\Routes;
use YhaBridge\Purge\Purge;

/** `page` of `LinkRoutes` in bridge/src/protocol/link.ts: what a reader ought to get at a story's address. */
final class PageRoute
{
    public static function register(): void
    {
        $requires = ['no' => 'string', 'address' => 'string', 'purge' => 'bool'];
        Routes::add('page', self::describe(...), writes: false, requires: $requires);
    }

    /** @return array{postId: ?int, stamp: ?string} */
    private static function describe(array $payload): array
    {
        $row = Ledger::find($payload['no']);
        $post = $row?->post();
        if ($payload['purge'] && $post !== null) {
            Purge::addAgain($post, $payload['address'], $row->cancelledSlug ?? $post->post_name);
        }
        return [
            'postId' => $row?->postId ?? $row?->deletedPostId,
            'stamp' => $post !== null && is_post_publicly_viewable($post) ? PageStamp::of($post) : null,
        ];
    }
}
