<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** Tells which new blocks are rewordings, halves or unions of which old ones, by the words that they share. */
final class Rewordings
{
    /** How far from its expected place a block is looked for. It keeps a rewritten long story linear. */
    private const REACH = 12;

    /**
     * @param array<int, Block> $old
     * @param array<int, Block> $new
     * @return list<array{int, int, int, int}> Spans that belong together, in order: old from, to, new from, to.
     */
    public static function find(array $old, array $new): array
    {
        $links = [...self::closest($old, $new), ...array_map('array_reverse', self::closest($new, $old))];
        sort($links);

        $spans = [];
        foreach ($links as [$from, $newFrom]) {
            [$to, $newTo] = [$from + 1, $newFrom + 1];
            while ($spans && (end($spans)[1] > $from || end($spans)[3] > $newFrom)) {
                $last = array_pop($spans);
                [$from, $newFrom, $newTo] = [$last[0], min($newFrom, $last[2]), max($newTo, $last[3])];
            }
            $spans[] = [$from, $to, $newFrom, $newTo];
        }
        return $spans;
    }

    /** @return list<array{int, int}> */
    private static function closest(array $blocks, array $candidates): array
    {
        $links = [];
        $positions = array_keys($candidates);
        foreach (array_keys($blocks) as $rank => $position) {
            $expected = intdiv($rank * count($candidates), count($blocks));
            $best = 0.0;
            foreach (array_slice($positions, max(0, $expected - self::REACH), 2 * self::REACH + 1) as $candidate) {
                // Among equally good candidates the nearest wins.
                $distance = abs($candidate - $positions[$expected]);
                $score = self::likeness($blocks[$position], $candidates[$candidate]) * (1 - $distance / 1e6);
                if ($score > $best) {
                    [$best, $links[$position]] = [$score, [$position, $candidate]];
                }
            }
        }
        return array_values($links);
    }

    /** Zero unless at least half of the shorter block's words are in the other. */
    private static function likeness(Block $one, Block $other): float
    {
        $sizes = [count($one->words()), count($other->words())];
        $shared = $one->kind === $other->kind ? count(array_intersect_key($one->words(), $other->words())) : 0;
        return $shared > 0 && 2 * $shared >= min($sizes) ? $shared / array_sum($sizes) : 0.0;
    }
}
