<?php

declare(strict_types=1);

namespace YhaBridge\Media;

use YhaBridge\Ledger\Embargo;

/** The state that an asset's attachment should reach: `assetWrite` in bridge/src/protocol/link/assets.ts. */
final class AssetWrite
{
    public readonly Embargo $embargo;

    /**
     * @param bool $cameAlone The words are from the asset's own event, and not from a story.
     * @param array<string, string> $embargo
     * @param list<string> $stories
     * @param list<string> $sentAs
     * @param ?list<array<string, mixed>> $statuses
     */
    public function __construct(
        public readonly string $id,
        public readonly int $version,
        public readonly string $kind,
        public readonly string $title,
        public readonly string $caption,
        public readonly string $credit,
        public readonly bool $cameAlone,
        public readonly string $fileName,
        array $embargo,
        public readonly array $stories,
        public readonly array $sentAs = [],
        public readonly ?array $statuses = null,
    ) {
        $this->embargo = Embargo::fromArray($embargo);
    }

    /** @return array{id: string, title: string, caption: string, credit: string} */
    public function words(): array
    {
        return ['id' => $this->id, 'title' => $this->title, 'caption' => $this->caption, 'credit' => $this->credit];
    }
}
