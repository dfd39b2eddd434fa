<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

/** What one side did to the base, in the smallest changes that make sense by themselves. */
final class Diff
{
    /** @var list<Change> */
    private array $changes = [];
    /** @var array<string, int> Fingerprints of the blocks that only changed place. */
    private array $moved = [];
    private int $oldAt = 0;
    private int $newAt = 0;

    /**
     * @param list<Block> $old
     * @param list<Block> $new
     */
    private function __construct(private readonly array $old, private readonly array $new)
    {
    }

    /**
     * @param list<Block> $old
     * @param list<Block> $new
     * @return list<Change>
     */
    public static function between(array $old, array $new): array
    {
        [$oldPrints, $newPrints] = [Block::fingerprints($old), Block::fingerprints($new)];
        $kept = Alignment::of($oldPrints, $newPrints);

        $diff = new self($old, $new);
        $diff->moved = array_intersect_key(
            array_flip(array_diff_key($oldPrints, $kept)),
            array_flip(array_diff_key($newPrints, array_flip($kept))),
        );
        foreach ($kept + [count($old) => count($new)] as $oldEnd => $newEnd) {
            $diff->readGap($oldEnd, $newEnd);
            [$diff->oldAt, $diff->newAt] = [$oldEnd + 1, $newEnd + 1];
        }
        return $diff->changes;
    }

    private function readGap(int $oldEnd, int $newEnd): void
    {
        $spans = Rewordings::find(
            $this->unmoved($this->old, $this->oldAt, $oldEnd),
            $this->unmoved($this->new, $this->newAt, $newEnd),
        );
        foreach ($spans as [$from, $to, $newFrom, $newTo]) {
            $this->readUnrelated($from, $newFrom);
            $this->replace($to - $from, $newTo - $newFrom);
        }
        $this->readUnrelated($oldEnd, $newEnd);
    }

    /** Prose in the place of other prose is taken as its rewrite. Anything else was removed or added. */
    private function readUnrelated(int $oldEnd, int $newEnd): void
    {
        while ($this->oldAt < $oldEnd || $this->newAt < $newEnd) {
            $oldRun = $this->proseRun($this->old, $this->oldAt, $oldEnd);
            $newRun = $this->proseRun($this->new, $this->newAt, $newEnd);
            if ($oldRun > 0 && $oldRun === $newRun) {
                $this->repeat($oldRun, 1, 1);
            } elseif ($oldRun > 0 && $newRun > 0) {
                $this->replace($oldRun, $newRun);
            } elseif ($this->newAt === $newEnd || ($oldRun === 0 && $this->oldAt < $oldEnd)) {
                $this->repeat(max(1, $oldRun), 1, 0);
            } else {
                $this->replace(0, max(1, $newRun));
            }
        }
    }

    private function repeat(int $times, int $removed, int $added): void
    {
        while ($times-- > 0) {
            $this->replace($removed, $added);
        }
    }

    private function replace(int $removed, int $added): void
    {
        $blocks = array_slice($this->new, $this->newAt, $added);
        $this->changes[] = new Change($this->oldAt, $this->oldAt + $removed, $blocks);
        $this->oldAt += $removed;
        $this->newAt += $added;
    }

    /** @return array<int, Block> */
    private function unmoved(array $blocks, int $start, int $end): array
    {
        $gap = $start < $end ? array_slice($blocks, $start, $end - $start, true) : [];
        return array_filter($gap, fn (Block $block): bool => !isset($this->moved[$block->fingerprint]));
    }

    private function proseRun(array $blocks, int $start, int $end): int
    {
        $at = $start;
        while ($at < $end && $blocks[$at]->isProse() && !isset($this->moved[$blocks[$at]->fingerprint])) {
            $at++;
        }
        return $at - $start;
    }
}
