<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/**
 * A base for a post whose original text is not known. Nothing then tells an editor's words from those that the
 * agency has since corrected, so it is built to make every difference between the two a collision.
 */
final class UnknownBase
{
    public static function between(Text $current, Text $agency): Text
    {
        $mine = $current->blocks('content');
        $sources = array_column($mine, 'source');
        foreach (array_reverse(Diff::between($mine, $agency->blocks('content'))) as $change) {
            $length = $change->to - $change->from;
            $disputed = array_slice($mine, $change->from, $length) ?: $change->blocks;
            array_splice($sources, $change->from, $length, array_map(self::unlikeEitherSide(...), $disputed));
        }
        return new Text('', '', implode("\n\n", $sources));
    }

    /** It has the same words, so each side seems to have reworded it. */
    private static function unlikeEitherSide(Block $block): string
    {
        return "<!-- wp:yha-bridge/unknown -->$block->source<!-- /wp:yha-bridge/unknown -->";
    }
}
