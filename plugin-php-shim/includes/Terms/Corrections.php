<?php

declare(strict_types=1);

namespace YhaBridge\Terms;

/** The changes that the agency made to a post's terms, so that a save from an older screen does not undo them. */
final class Corrections
{
    public const META_KEY = '_yha_term_changes';

    /** @return list<array{taxonomy: string, added: list<int>, removed: list<int>}> Oldest first. */
    public static function of(int $postId): array
    {
        return get_post_meta($postId, self::META_KEY, true) ?: [];
    }

    /**
     * @param list<int> $submitted
     * @param ?int $seen How many of the changes the screen had seen. Null when it does not say.
     * @return list<int>
     */
    public static function applyTo(array $submitted, int $postId, string $taxonomy, ?int $seen): array
    {
        foreach (self::of($postId) as $at => ['taxonomy' => $of, 'added' => $added, 'removed' => $removed]) {
            $looksUndone = $removed && !array_diff($removed, $submitted) && $added
                && !array_intersect($added, $submitted);
            if ($of === $taxonomy && ($seen === null ? $looksUndone : $at >= $seen)) {
                $submitted = [...array_diff($submitted, $removed), ...$added];
            }
        }
        return Selection::sorted($submitted);
    }
}
