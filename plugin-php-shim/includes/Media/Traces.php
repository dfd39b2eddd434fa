<?php

declare(strict_types=1);

namespace YhaBridge\Media;

/** All that is on record of one asset by which a post can refer to it. */
final class Traces
{
    /** @var list<int> The attachment, and editors' crops of it. */
    public readonly array $attachmentIds;
    /** @var array<FileRecord> */
    private readonly array $records;

    public function __construct(public readonly Asset $asset)
    {
        $records = FileRecords::of($asset->id);
        $ids = [$asset->attachmentId, ...array_column($records, 'attachmentId')];
        $this->attachmentIds = array_values(array_unique(array_filter($ids)));
        $isStillOurs = static fn (FileRecord $record): bool
            => $record->state === FileRecord::KEPT || !FileRecords::isContested($record);
        $this->records = array_filter($records, $isStillOurs);
    }

    public function foundIn(string $content): bool
    {
        $mentions = new Mentions($content);
        return in_array($this->asset->token, $mentions->tokens, true)
            || array_intersect($mentions->attachmentIds, $this->attachmentIds) !== []
            || array_filter(array_map($this->recordAt(...), $mentions->stems)) !== [];
    }

    public function isReplaced(string $address): bool
    {
        $record = Mentions::isMediaFile($address) ? $this->recordAt(Mentions::stemOf($address)) : null;
        return $record !== null && $record->state !== FileRecord::KEPT;
    }

    private function recordAt(string $stem): ?FileRecord
    {
        return current(array_filter($this->records, static fn (FileRecord $file): bool => $file->isAt($stem))) ?: null;
    }
}
