<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** Brings a new version of the agency's text into a post that editors may have changed. */
final class TextMerge
{
    /**
     * @param Text $base The agency's text as it was last applied.
     * @param array<string, Choice> $choices A person's decisions, by collision id.
     */
    public static function merge(
        Text $base,
        Text $current,
        Text $agency,
        Origins $origins = new Origins(),
        array $choices = [],
    ): MergeResult {
        $text = $current->toArray();
        $nextBase = $agency->toArray();
        $collisions = [];
        $sources = $origins->sources;
        foreach (Text::FIELDS as $field) {
            if ($agency->$field === $base->$field) {
                continue;
            }
            if (self::isAgencysOwn($field, $base, $current, $origins)) {
                $text[$field] = $agency->$field;
                continue;
            }
            $mine = $current->blocks($field);
            $merge = new FieldMerge($field, $base->blocks($field), $mine, $agency->blocks($field), $origins, $choices);
            if (!Block::same($merge->text, $mine)) {
                $text[$field] = self::join($field, $merge->text, $current->content);
            }
            if ($merge->collisions) {
                $nextBase[$field] = self::join($field, $merge->base, '');
                array_push($collisions, ...$merge->collisions);
            }
            $sources = $field === 'content' ? $merge->sources : $sources;
        }
        $origins = new Origins($sources, $origins->rewritings);
        return new MergeResult(Text::fromArray($text), Text::fromArray($nextBase), $origins, $collisions);
    }

    /** Most posts are never edited, and their text need not be taken apart. */
    private static function isAgencysOwn(string $field, Text $base, Text $current, Origins $origins): bool
    {
        return $current->$field === $base->$field
            || ($origins->rewritings && $origins->isUnedited($base->blocks($field), $current->blocks($field)));
    }

    /** @param list<Block> $blocks */
    private static function join(string $field, array $blocks, string $model): string
    {
        return $field === 'content' ? Splitter::join($blocks, $model) : $blocks[0]->source;
    }
}
