<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Embargo;
use YhaBridge\Ledger\Row;

/** The state that a story's post should reach: `StoryWrite` in bridge/src/model/link.ts. */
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
        if (!$this->embargo->equals($row->agencyEmbargo)) {
            $row->agencyEmbargo = $this->embargo;
            $row->decidedEmbargo = null;
        }
        $row->usageNote = $this->usageNote;
        $row->flash = $this->flash;
    }
}
