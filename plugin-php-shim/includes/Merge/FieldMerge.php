<?php

declare(strict_types=1);

namespace YhaBridge\Merge;

use SplObjectStorage;

/** The three-way merge of one field's blocks. */
final class FieldMerge
{
    /** @var list<Block> */
    public array $text = [];
    /** @var list<Block> */
    public array $base = [];
    /** @var list<Collision> */
    public array $collisions = [];

    /** @var array<string, list<Block>> What the editor put in or moved, by fingerprint. */
    private array $added;
    /** @var array<string, Block> What the editor changed, moved or took out. */
    private array $removed = [];
    /** @var array<string, list<Block>> What the agency put in or moved. */
    private array $agencyAdded;
    /** @var SplObjectStorage<Block, list<Block>> Corrections to blocks that the editor moved elsewhere. */
    private SplObjectStorage $followed;

    /**
     * @param list<Block> $base
     * @param list<Block> $mine
     * @param list<Block> $agency
     * @param array<string, Choice> $choices By collision id.
     */
    public function __construct(
        private readonly string $field,
        array $base,
        array $mine,
        array $agency,
        private readonly array $choices,
    ) {
        if ($base === [] && self::areRivalTexts($mine, $agency)) {
            $this->collide(new Collision($field, $base, $mine, $agency));
            return;
        }
        [$myChanges, $agencyChanges] = [$this->changes($base, $mine), $this->changes($base, $agency)];
        $this->added = self::addedBy($myChanges);
        $this->agencyAdded = self::addedBy($agencyChanges);
        foreach ($myChanges as $change) {
            $replaced = array_slice($base, $change->from, $change->to - $change->from);
            $this->removed += array_column($replaced, null, 'fingerprint');
        }
        $this->followed = new SplObjectStorage();

        foreach (Region::cover($base, $myChanges, $agencyChanges) as $region) {
            $this->merge($region);
        }
        $this->text = $this->inStoredSpelling($mine);
    }

    /** @return list<Change> */
    private function changes(array $base, array $side): array
    {
        if ($this->field === 'content') {
            return Diff::between($base, $side);
        }
        return Block::same($base, $side) ? [] : [new Change(0, 1, $side)];
    }

    private function merge(Region $region): void
    {
        [$base, $mine, $agency] = [$region->base(), $region->mine(), $region->agency()];
        $text = $region->agencyChanged() ? $this->withoutAsking($region, $base, $mine, $agency) : $mine;

        if ($text === null) {
            $this->collide(new Collision($this->field, $base, $mine, $agency));
            return;
        }
        array_push($this->text, ...$text);
        array_push($this->base, ...$agency);
    }

    private function collide(Collision $collision): void
    {
        $choice = $this->choices[$collision->id] ?? null;
        if ($choice === null) {
            $this->collisions[] = $collision;
        }
        array_push($this->text, ...($choice === Choice::Agency ? $collision->agency : $collision->mine));
        array_push($this->base, ...($choice === null ? $collision->base : $collision->agency));
    }

    /** @return list<Block>|null Null when a person has to choose. */
    private function withoutAsking(Region $region, array $base, array $mine, array $agency): ?array
    {
        $news = $region->additions('agency');
        if ($news !== null) {
            // The editor has already typed, moved, changed or deleted any block that is left out here.
            $isNew = fn (Block $block): bool => !isset($this->added[$block->fingerprint])
                && !isset($this->removed[$block->fingerprint]);
            return [...$mine, ...array_filter($news, $isNew)];
        }
        $additions = $region->additions('mine');
        if ($additions !== null) {
            return [...$agency, ...$additions];
        }
        if ($agency === [] && self::allIn($base, $this->agencyAdded)) {
            return $mine;
        }
        if ($mine === [] && count($base) === 1 && !empty($this->added[$base[0]->fingerprint])) {
            $this->followed[array_shift($this->added[$base[0]->fingerprint])] = $agency;
            return [];
        }
        $alreadyMade = $agency === [] ? $mine === [] : self::allIn($agency, array_column($mine, null, 'fingerprint'));
        return $alreadyMade && !self::keepsDropped($base, $mine, $agency) ? $mine : null;
    }

    /**
     * Untouched blocks were taken from the base. This puts the post's own bytes back, and corrects moved blocks.
     *
     * @return list<Block>
     */
    private function inStoredSpelling(array $mine): array
    {
        $stored = self::byFingerprint(array_reverse($mine));
        $parts = [];
        foreach ($this->text as $block) {
            $twin = empty($stored[$block->fingerprint]) ? $block : array_pop($stored[$block->fingerprint]);
            $parts[] = $this->followed[$block] ?? [$twin];
        }
        return array_merge(...$parts);
    }

    /** With nothing in common to start from, two stories one after the other would be no merge. */
    private static function areRivalTexts(array $mine, array $agency): bool
    {
        $prose = static fn (array $blocks): array => array_filter($blocks, static fn (Block $it) => $it->isProse());
        return $prose($mine) !== [] && !self::allIn($prose($agency), array_column($mine, null, 'fingerprint'));
    }

    private static function keepsDropped(array $base, array $mine, array $agency): bool
    {
        $dropped = array_diff(Block::fingerprints($base), Block::fingerprints($agency));
        return array_intersect($dropped, Block::fingerprints($mine)) !== [];
    }

    /** @return array<string, list<Block>> */
    private static function addedBy(array $changes): array
    {
        return self::byFingerprint(array_merge(...array_column($changes, 'blocks')));
    }

    /** @return array<string, list<Block>> */
    private static function byFingerprint(array $blocks): array
    {
        $groups = [];
        foreach ($blocks as $block) {
            $groups[$block->fingerprint][] = $block;
        }
        return $groups;
    }

    private static function allIn(array $blocks, array $byFingerprint): bool
    {
        return array_diff_key(array_flip(Block::fingerprints($blocks)), $byFingerprint) === [];
    }
}
