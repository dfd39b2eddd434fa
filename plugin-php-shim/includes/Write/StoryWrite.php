<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Embargo;
use YhaBridge\Ledger\Row;

/** The state that a story's post should reach: `StoryWrite` in bridge/src/protocol/link.ts. */
final class StoryWrite
{
    public readonly Embargo $embargo;

    private function __construct(
        public readonly string $no,
        public readonly int $version,
        array $embargo,
        public readonly ?string $usageNote,
        public readonly bool $flash,
        public readonly bool $mayRelease,
        public readonly ?array $creation,
        public readonly bool $hadPost,
        public readonly array $text,
        public readonly array $terms,
        public readonly array $meta,
        public readonly array $media,
        public readonly ?array $adopted = null,
        public readonly bool $withheld = false,
        public readonly ?array $source = null,
        public readonly array $notes = [],
        public readonly array $expiredMeta = [],
        public readonly ?string $slug = null,
        public readonly bool $reworded = true,
        mixed ...$addedByNewerBridge,
    ) {
        $this->embargo = Embargo::fromArray($embargo);
    }

    /** @param array<string, mixed> $item */
    public static function fromArray(array $item): self
    {
        try {
            return new self(...$item);
        } catch (\Throwable $fault) {
            throw new Unwritable('bad_request', "The plugin cannot read this write: {$fault->getMessage()}");
        }
    }

    public function copyFactsTo(Row $row): void
    {
        // The embargo of a withheld write is only there to stop a plugin that does not know `withheld`.
        if (!$this->withheld && !$this->embargo->equals($row->agencyEmbargo)) {
            $row->agencyEmbargo = $this->embargo;
            $row->decidedEmbargo = null;
        }
        $row->withheld = $this->withheld;
        $row->suspendedStatus = $this->withheld ? $row->suspendedStatus : null;
        $row->source = $this->source ?? $row->source;
        $row->notes = $this->notes;
        $row->usageNote = $this->usageNote;
        $row->flash = $this->flash;
    }
}
