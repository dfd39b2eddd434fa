<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** Brings a new version of the agency's text into a post that editors may have changed. */
final class TextMerge
{
    /**
     * @param Text $base The agency's text as it was last applied.
     * @param list<array{was: string, now: string|null}> $flagged The stale figures of the merge before.
     * @param array<string, Choice> $choices A person's decisions, by collision id.
     */
    public static function merge(
        Text $base,
        Text $current,
        Text $agency,
        array $flagged = [],
        array $choices = [],
    ): MergeResult {
        if ($current->equals($base)) {
            return new MergeResult($agency, $agency, [], []);
        }

        $text = $current->toArray();
        $nextBase = $agency->toArray();
        $collisions = [];
        foreach (Text::FIELDS as $field) {
            if ($agency->$field === $base->$field) {
                continue;
            }
            $mine = $current->blocks($field);
            $merge = new FieldMerge($field, $base->blocks($field), $mine, $agency->blocks($field), $choices);
            if (!Block::same($merge->text, $mine)) {
                $text[$field] = self::join($field, $merge->text, $current->content);
            }
            if ($merge->collisions) {
                $nextBase[$field] = self::join($field, $merge->base, '');
                array_push($collisions, ...$merge->collisions);
            }
        }

        $text = Text::fromArray($text);
        $figures = StaleFigures::after($base, $agency, $text, $flagged);
        return new MergeResult($text, Text::fromArray($nextBase), $collisions, $figures);
    }

    /** @param list<Block> $blocks */
    private static function join(string $field, array $blocks, string $model): string
    {
        return $field === 'content' ? Splitter::join($blocks, $model) : $blocks[0]->source;
    }
}
