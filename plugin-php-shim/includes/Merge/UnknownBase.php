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
        [$mine, $theirs] = [$current->blocks('content'), $agency->blocks('content')];
        $agreed = array_flip(Block::fingerprints($theirs));
        $slots = [-1 => []];
        foreach ($mine as $at => $block) {
            $slots[$at] = [isset($agreed[$block->fingerprint]) ? $block->source : self::unlikeEitherSide($block)];
        }
        $sources = (new Pairing($mine, $theirs))->sources;
        $previous = -1;
        foreach ($theirs as $at => $block) {
            $previous = max($sources[$at] ?? [$previous]);
            if (!isset($sources[$at])) {
                $slots[$previous][] = self::unlikeEitherSide($block);
            }
        }
        return new Text('', '', implode("\n\n", array_merge(...$slots)));
    }

    /** It has the same words, so each side seems to have reworded it. */
    private static function unlikeEitherSide(Block $block): string
    {
        return "<!-- wp:yha-bridge/unknown -->$block->source<!-- /wp:yha-bridge/unknown -->";
    }
}
