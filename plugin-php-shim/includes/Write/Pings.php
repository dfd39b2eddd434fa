<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Ledger;

final class Pings
{
    /** Core marks a published post with these, and WP-Cron then fetches every address in its text. */
    private const MARKS = ['_pingme', '_encloseme'];

    /** Any value but null stops the meta from being added. */
    public static function skipForStories(mixed $verdict, int $postId, string $key): mixed
    {
        return in_array($key, self::MARKS, true) && Ledger::numberOf($postId) !== null ? false : $verdict;
    }
}
