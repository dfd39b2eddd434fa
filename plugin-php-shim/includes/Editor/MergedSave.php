<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use YhaBridge\Guards\LockedSave;
use YhaBridge\Ledger\EarlierBases;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Merge\MergeResult;
use YhaBridge\Merge\Text;
use YhaBridge\Merge\TextMerge;
use YhaBridge\Posts\OwnSave;

/**
 * Every save by a person is merged with the agency's newest text, from the text that they had seen. A stale tab
 * thus ends as if it had been saved before the correction came, and a collision that was edited away is over.
 * `LockedSave` holds the story's lock across both hooks.
 */
final class MergedSave
{
    /** @var array<int, array{Row, MergeResult, bool}> By post id: its row, the merge, and whether it was stale. */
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
        $no = OwnSave::active() ? null : LockedSave::storyOf($postId);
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
        $merge = TextMerge::merge($seen, $submitted, $row->agency, $row->staleFigures);
        self::$pending[$postId] = [$row, $merge, !$seen->equals($row->base)];
        return wp_slash($merge->text->toPostFields()) + $data;
    }

    public static function record(int $postId): void
    {
        if (!isset(self::$pending[$postId])) {
            return;
        }
        [$row, $merge, $isStale] = self::$pending[$postId];
        unset(self::$pending[$postId]);
        Settlement::store($row, $merge);
        if ($isStale) {
            self::$wasStale = true;
            Journal::record($row->no, 'stale_save_merged', ['version' => $row->version, 'held' => $merge->held]);
        }
    }

    public static function wasStale(): bool
    {
        return self::$wasStale;
    }

    /** Field by field, because a client may send some fields and leave the others as they are stored. */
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

    /** Going back to a revision is deliberate. An autosave is only what a tab held, stale or not. */
    private static function restoresRevision(): bool
    {
        return ($GLOBALS['pagenow'] ?? '') === 'revision.php' && !wp_is_post_autosave((int) ($_GET['revision'] ?? 0));
    }
}
