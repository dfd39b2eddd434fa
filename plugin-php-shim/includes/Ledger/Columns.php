<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

use YhaBridge\Merge\Origins;
use YhaBridge\Merge\Text;

/** A row as the table holds it. Text is kept as JSON, whose escapes fit a table of any character set. */
final class Columns
{
    /** @return array<string, string|int|null> */
    public static function of(Row $row): array
    {
        $base = self::encode($row->base?->toArray());
        $agency = $row->agency === $row->base ? $base : self::encode($row->agency?->toArray());
        return [
            'version' => $row->version,
            'post_id' => $row->postId,
            'deleted_post_id' => $row->deletedPostId,
            'creating_after' => $row->creatingAfter,
            'agency_embargo' => self::encode($row->agencyEmbargo),
            'decided_embargo' => self::encode($row->decidedEmbargo),
            'withheld' => (int) $row->withheld,
            'kills' => self::encode($row->kills->jsonSerialize()),
            'suspended_status' => $row->suspendedStatus,
            'cancelled' => (int) $row->cancelled,
            'unannounced' => (int) $row->unannounced,
            'cancelled_slug' => $row->cancelledSlug,
            'cancellations' => self::encode($row->cancellations),
            'revived_from' => self::encode($row->revivedFrom),
            'reimport' => (int) $row->reimport,
            'held' => (int) $row->held,
            'stale_figures' => self::encode($row->staleFigures),
            'origins' => self::encode($row->origins->toArray()),
            'confirmed' => self::encode($row->confirmed),
            'unseen' => self::encode($row->unseen),
            'captions' => $row->captions === [] ? '[]' : self::encode($row->captions),
            'removed_names' => self::encode($row->removedNames),
            'frozen' => (int) $row->frozen,
            'provisional_slug' => $row->provisionalSlug,
            'replaced_slugs' => self::encode($row->replacedSlugs),
            'published_at' => $row->publishedAt,
            'updated_at' => $row->updatedAt,
            'edited' => (int) $row->edited,
            'editors' => self::encode($row->editors),
            'chosen_date' => $row->chosenDate,
            'meta' => self::encode($row->meta),
            'terms' => self::encode($row->terms),
            'flash' => (int) $row->flash,
            'usage_note' => self::encode($row->usageNote),
            'source' => self::encode($row->source),
            'notes' => self::encode($row->notes),
            'revisions' => self::encode($row->revisions),
            'pick' => self::encode($row->pick),
            'corrected_at' => $row->correctedAt,
            'applying' => self::encode($row->applying?->toArray()),
            'base_text' => $base,
            'agency_text' => $agency === $base ? null : $agency,
        ];
    }

    /**
     * Columns that were not selected keep their defaults.
     *
     * @param array<string, ?string> $record
     */
    public static function toRow(array $record): Row
    {
        $number = static fn (string $column): ?int => isset($record[$column]) ? (int) $record[$column] : null;
        $json = static fn (string $column): mixed => json_decode($record[$column] ?? 'null', true);

        $row = new Row((string) $record['story_no']);
        $row->version = (int) $number('version');
        $row->postId = $number('post_id');
        $row->deletedPostId = $number('deleted_post_id');
        $row->creatingAfter = $number('creating_after');
        $row->agencyEmbargo = self::toEmbargo($json('agency_embargo')) ?? Embargo::none();
        $row->decidedEmbargo = self::toEmbargo($json('decided_embargo'));
        $row->withheld = (bool) $number('withheld');
        $row->kills = new Kills($json('kills') ?? []);
        $row->suspendedStatus = $record['suspended_status'] ?? null;
        $row->cancelled = (bool) $number('cancelled');
        $row->unannounced = (bool) $number('unannounced');
        $row->cancelledSlug = $record['cancelled_slug'] ?? null;
        $row->cancellations = $json('cancellations') ?? [];
        $row->revivedFrom = $json('revived_from') ?? [];
        $row->reimport = (bool) $number('reimport');
        $row->held = (bool) $number('held');
        $row->staleFigures = $json('stale_figures') ?? [];
        $row->origins = new Origins(...$json('origins') ?? []);
        $row->confirmed = $json('confirmed') ?? [];
        $row->unseen = $json('unseen') ?? [];
        $row->captions = $json('captions');
        $row->removedNames = $json('removed_names') ?? [];
        $row->frozen = (bool) $number('frozen');
        $row->provisionalSlug = $record['provisional_slug'] ?? null;
        $row->replacedSlugs = $json('replaced_slugs') ?? [];
        $row->publishedAt = $number('published_at');
        $row->updatedAt = $number('updated_at');
        $row->edited = (bool) $number('edited');
        $row->editors = $json('editors') ?? [];
        $row->chosenDate = $number('chosen_date');
        $row->meta = $json('meta') ?? [];
        $row->terms = $json('terms') ?? [];
        $row->flash = (bool) $number('flash');
        $row->usageNote = $json('usage_note');
        $row->source = isset($record['source']) ? new Source(...$json('source')) : null;
        $row->notes = $json('notes') ?? [];
        $row->revisions = $json('revisions') ?? [];
        $row->pick = $json('pick');
        $row->correctedAt = $number('corrected_at');
        $row->applying = self::toText($json('applying'));
        $row->base = self::toText($json('base_text'));
        $row->agency = self::toText($json('agency_text')) ?? $row->base;
        $row->stored = self::of($row);
        return $row;
    }

    private static function encode(mixed $value): ?string
    {
        return $value === null || $value === [] ? null : (string) wp_json_encode($value, JSON_UNESCAPED_SLASHES);
    }

    /** @param ?array{title: string, excerpt: string, content: string} $fields */
    public static function toText(?array $fields): ?Text
    {
        return $fields ? Text::fromArray($fields) : null;
    }

    /** @param ?array{kind: string, at?: string, text?: string} $embargo */
    private static function toEmbargo(?array $embargo): ?Embargo
    {
        return $embargo ? Embargo::fromArray($embargo) : null;
    }
}
