<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Ledger\Embargo;
use YhaBridge\Ledger\Kills;
use YhaBridge\Ledger\Row;
use YhaBridge\Ledger\Source;
use YhaBridge\Media\ListedAsset;
use YhaBridge\Terms\WantedTerms;

/** The state that a story's post should reach: `storyWrite` in bridge/src/protocol/link/stories.ts. */
final class StoryWrite
{
    public readonly Source $source;
    public readonly Embargo $embargo;
    private readonly Kills $kills;
    public readonly ?Creation $creation;
    public readonly ?AdoptedPost $adopted;
    public readonly PostText $text;
    public readonly WantedTerms $terms;
    /** @var list<ListedAsset> */
    public readonly array $media;

    /**
     * Takes the members of an item that has passed its schema.
     *
     * @param list<string> $notes
     * @param array<string, string> $meta
     * @param list<string> $expiredMeta
     * @param array<string, string> $mediaMeta
     * @param list<array<string, mixed>> $revisions
     * @param list<string> $revisionIds
     */
    public function __construct(
        public readonly string $no,
        public readonly int $version,
        public readonly ?string $usageNote,
        public readonly array $notes,
        public readonly bool $flash,
        public readonly bool $mayRelease,
        public readonly bool $hadPost,
        public readonly bool $reworded,
        public readonly array $meta,
        public readonly array $expiredMeta,
        private readonly array $revisions,
        private readonly array $revisionIds,
        private readonly ?string $pick,
        array $source,
        array $embargo,
        array $kills,
        ?array $creation,
        ?array $adopted,
        array $text,
        array $terms,
        array $media,
        public readonly array $mediaMeta = [],
    ) {
        $this->source = new Source(...$source);
        $this->embargo = Embargo::fromArray($embargo);
        $this->kills = new Kills($kills);
        $this->creation = $creation === null ? null : new Creation(...$creation);
        $this->adopted = $adopted === null ? null : new AdoptedPost(...$adopted);
        $this->text = new PostText(...$text);
        $this->terms = new WantedTerms(...$terms);
        $this->media = array_map(static fn (array $listed): ListedAsset => new ListedAsset(...$listed), $media);
    }

    /** False when the bridge does not know what was last written here, as after it has been restored from a backup. */
    public function follows(Row $row): bool
    {
        $last = $row->revisions[count($row->revisions) - 1] ?? null;
        return $this->kills->knowsAllOf($row->kills)
            && ($row->pick === null || $this->pick !== null)
            && ($last === null || in_array("{$last['version']}@{$last['takenAt']}", $this->revisionIds, true));
    }

    public function withholds(): bool
    {
        return $this->embargo->isWithheld() || $this->kills->anyOpen();
    }

    /** The number is joined to another story, or may continue one. */
    public function isJoining(): bool
    {
        return isset($this->revisions[count($this->revisions) - 1]['joining']);
    }

    /** @return list<string> They are known before their photos have been downloaded. */
    public function captions(): array
    {
        return array_values(array_unique(array_column(array_filter(array_column($this->media, 'words')), 'caption')));
    }

    public function copyFactsTo(Row $row): void
    {
        $row->kills = $this->kills;
        $row->withheld = $this->withholds();
        // The embargo from before a withholding is kept, with any time that a person set, for when the story returns.
        if (!$this->embargo->isWithheld() && !$this->embargo->equals($row->agencyEmbargo)) {
            $row->agencyEmbargo = $this->embargo;
            $row->decidedEmbargo = null;
        }
        $row->suspendedStatus = $row->withheld ? $row->suspendedStatus : null;
        $row->source = $this->source;
        $row->notes = $this->notes;
        $row->usageNote = $this->usageNote;
        $row->flash = $this->flash;
        $row->revisions = $this->revisions;
        $row->pick = $this->pick;
    }
}
