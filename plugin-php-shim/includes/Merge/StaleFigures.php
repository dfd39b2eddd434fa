<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** Finds figures that the agency has corrected and that still stand in an editor's own words. */
final class StaleFigures
{
    /**
     * @param list<array{was: string, now: string|null}> $flagged
     * @return list<array{was: string, now: string|null}> `now` is null when no figure clearly took its place.
     */
    public static function after(Text $base, Text $agency, Text $post, array $flagged): array
    {
        $corrected = $base->equals($agency) ? [] : self::corrected(self::mentions($base), self::mentions($agency));
        $figures = $corrected;
        foreach ($flagged as ['was' => $was, 'now' => $now]) {
            $correctedAgain = $corrected[Mention::figure($now ?? '')] ?? ['now' => $now];
            $figures[Mention::figure($was)] ??= ['was' => $was, 'now' => $correctedAgain['now']];
        }

        $standing = array_merge(...array_column(self::places(array_values($figures), $agency, $post), 'figures'));
        return array_values(array_intersect_key($figures, array_flip(array_map(Mention::figure(...), $standing))));
    }

    /**
     * @param list<array{was: string, now: string|null}> $figures
     * @return list<array{field: string, text: string, figures: list<string>}> Each figure as the editor wrote it.
     */
    public static function places(array $figures, Text $agency, Text $post): array
    {
        if ($figures === []) {
            return [];
        }
        $suspects = array_flip(array_map(Mention::figure(...), array_column($figures, 'was')));
        $stillSaid = self::byPhrase(self::mentions($agency));
        $isStale = static fn (Mention $it): bool => isset($suspects[$it->figure]) && !isset($stillSaid[$it->phrase()]);

        $places = [];
        foreach (Text::FIELDS as $field) {
            foreach ($post->blocks($field) as $block) {
                $written = array_column(array_filter(Mention::in([$block]), $isStale), 'written');
                if ($written) {
                    $places[] = ['field' => $field, 'text' => $block->text, 'figures' => $written];
                }
            }
        }
        return $places;
    }

    /** A figure is corrected when another took its place in a sentence, or when the story no longer has it. */
    private static function corrected(array $old, array $new): array
    {
        [$oldPhrases, $newPhrases] = [self::byPhrase($old), self::byPhrase($new)];
        $remaining = array_column($new, null, 'figure');
        $arrivals = [];
        foreach (array_diff_key($newPhrases, $oldPhrases) as $mention) {
            foreach (self::slots($mention) as $slot) {
                $arrivals[$slot] ??= $mention;
            }
        }

        $corrected = [];
        foreach (array_diff_key($oldPhrases, $newPhrases) as $mention) {
            $candidates = array_map(static fn (string $slot) => $arrivals[$slot] ?? null, self::slots($mention));
            $successor = current(array_filter($candidates)) ?: null;
            $isReplaced = $successor !== null && $successor->figure !== $mention->figure;
            if ($isReplaced || !isset($remaining[$mention->figure])) {
                $corrected[$mention->figure] ??= ['was' => $mention->written, 'now' => $successor?->written];
            }
        }
        return $corrected;
    }

    /** @return list<string> Ways to recognise the same place in a sentence, the surest first. */
    private static function slots(Mention $mention): array
    {
        return array_diff(["$mention->before # $mention->after", " # $mention->after", "$mention->before # "], [' # ']);
    }

    /** @return array<string, Mention> */
    private static function byPhrase(array $mentions): array
    {
        return array_combine(array_map(static fn (Mention $it): string => $it->phrase(), $mentions), $mentions);
    }

    /** @return list<Mention> */
    private static function mentions(Text $text): array
    {
        return Mention::in(array_merge(...array_map($text->blocks(...), Text::FIELDS)));
    }
}
