<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use YhaBridge\Changes\Settlement;
use YhaBridge\Changes\StoryMerge;
use YhaBridge\Changes\Unseen;
use YhaBridge\Guards\LockedSave;
use YhaBridge\Ledger\EarlierBases;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\MergeResult;
use YhaBridge\Merge\Text;
use YhaBridge\Posts\OwnSave;

/**
 * Every save by a person is merged with the agency's newest text, from the text that they had seen. A stale tab
 * thus ends as if it had been saved before the correction came, and a collision that was edited away is over.
 * `LockedSave` holds the story's lock across both hooks.
 */
final class MergedSave
{
    /** @var array<int, array{MergeResult, bool, Text}> By post id: the merge, whether it was stale, and its start. */
    private static array $pending = [];
    private static bool $wasStale = false;

    /**
     * @param array<string, mixed> $data Slashed.
     * @param array<string, mixed> $given
     * @return array<string, mixed>
     */
    public static function merge(array $data, array $given): array
    {
        $postId = (int) ($given['ID'] ?? 0);
        unset(self::$pending[$postId]);
        $no = OwnSave::active() ? null : LockedSave::of($postId)?->no;
        $row = $no === null ? null : Ledger::find($no);
        $post = $row?->base ? $row->post() : null;
        if ($post === null) {
            return $data;
        }
        $stored = Text::ofPost($post);
        $submitted = new Text(...wp_unslash([$data['post_title'], $data['post_excerpt'], $data['post_content']]));
        if ($submitted->equals($stored)) {
            return $data;
        }

        $seen = self::seen($row, $submitted, $stored);
        $isStale = !$seen->equals($row->base);
        $origins = $row->origins->afterSave($seen, $isStale ? $seen : $stored, $submitted, SeenToken::witnessed());
        $merge = StoryMerge::ofSave($row, $seen, $submitted, $origins);
        self::$pending[$postId] = [$merge, $isStale, self::restoresRevision() ? $seen : SeenToken::base($row) ?? $seen];
        return wp_slash($merge->text->toPostFields()) + $data;
    }

    /** Updates the story's flags from the stored text, since another plugin may have changed it after the merge. */
    public static function record(int $postId, \WP_Post $after): void
    {
        [$merge, $isStale, $seen] = self::$pending[$postId] ?? [null, false, null];
        unset(self::$pending[$postId]);
        $save = LockedSave::of($postId);
        $text = Text::ofPost($after);
        if ($save === null || ($merge === null && $text->equals(Text::ofPost($save->stored)))) {
            return;
        }
        $row = Ledger::find($save->no);
        $applied = $row->base;
        Settlement::store($row, $merge, $text);
        if ($seen !== null) {
            Unseen::addMissedByTab($row, $seen, $applied, $text);
        }
        if ($isStale) {
            self::$wasStale = true;
            Journal::record($row->no, 'stale_save_merged', ['version' => $row->version, 'held' => $merge->held]);
        }
    }

    /** What a save of this text would store, so that a tab can show it beforehand. */
    public static function preview(Row $row, \WP_Post $post, Text $submitted): MergeResult
    {
        $seen = self::seen($row, $submitted, Text::ofPost($post));
        $merge = StoryMerge::ofSave($row, $seen, $submitted, $row->origins);
        // The tab will show the merged text, so its next save no longer tells that the writer missed a change.
        if ($merge->base->equals($row->base) && !Unseen::mattersTo($row, Text::ofPost($post))) {
            Unseen::addMissedByTab($row, $seen, $row->base, $merge->text);
        }
        return $merge;
    }

    public static function wasStale(): bool
    {
        return self::$wasStale;
    }

    /** The agency's text that a save started from. It is found for each field, because a client may send only some. */
    private static function seen(Row $row, Text $submitted, Text $stored): Text
    {
        $named = self::restoresRevision() ? $row->base : SeenToken::base($row);
        $earlier = $named ? [] : EarlierBases::recent($row->no);
        $seen = $row->base->toArray();
        foreach (Text::FIELDS as $field) {
            if ($submitted->$field !== $stored->$field) {
                $seen[$field] = ($named ?? InferredBase::of($field, $submitted, $stored, $row->base, $earlier))->$field;
            }
        }
        return Text::fromArray($seen);
    }

    /**
     * Restoring a revision is a deliberate edit, so it is not merged as a stale save. Restoring an autosave may be
     * one.
     */
    private static function restoresRevision(): bool
    {
        return ($GLOBALS['pagenow'] ?? '') === 'revision.php' && !wp_is_post_autosave((int) ($_GET['revision'] ?? 0));
    }
}
