<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\EarlierBases;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\PublicTexts;
use YhaBridge\Merge\Text;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\Schedule;

/** Journals what people and other plugins do to a story's post, so that the bridge's mirror and history follow. */
final class Activity
{
    public static function onStatusChange(string $no, string $from, string $to): void
    {
        Ledger::touch($no);
        if (!OwnSave::active()) {
            Ledger::noteChosenStatus($no);
            Journal::record($no, 'status_changed', compact('from', 'to'));
        }
        if (Schedule::isPublicOrScheduled($to)) {
            self::noteEditor($no, changedText: false);
        }
    }

    public static function onUpdate(int $postId, \WP_Post $after): void
    {
        $save = LockedSave::of($postId);
        if ($save === null || OwnSave::active()) {
            return;
        }
        [$no, $before] = [$save->no, $save->stored];
        if ($after->post_date_gmt !== $before->post_date_gmt) {
            Ledger::touch($no);
            // Publishing a draft gives it its first date, which is no news beside the change of status.
            if ($after->post_status === 'future' || $after->post_status === $before->post_status) {
                Journal::record($no, 'rescheduled', ['date' => Instant::formatPostDate($after->post_date_gmt)]);
            }
        }
        if (Text::ofPost($after)->readsAs(Text::ofPost($before))) {
            return;
        }
        self::noteEditor($no, changedText: true);
        if (!(defined('DOING_AUTOSAVE') && DOING_AUTOSAVE)) {
            Journal::record($no, 'edited');
        }
    }

    public static function onDeletion(int $postId, \WP_Post $post): void
    {
        $row = $post->post_type === 'revision' ? null : Ledger::findByPost($postId);
        if ($row === null) {
            return;
        }
        $row->postId = null;
        $row->deletedPostId = $postId;
        $row->reimport = $row->edited = false;
        $row->publishedAt = $row->updatedAt = null;
        $row->editors = $row->replacedSlugs = [];
        Ledger::save($row);
        EarlierBases::forget($row->no);
        PublicTexts::forget($row->no);
        Journal::record($row->no, 'deleted');
    }

    private static function noteEditor(string $no, bool $changedText): void
    {
        if (PublishGuard::personIsActing()) {
            $row = Ledger::find($no);
            $row->edited = $row->edited || $changedText;
            $row->editors = array_values(array_filter(array_unique([...$row->editors, get_current_user_id()])));
            Ledger::save($row);
        }
    }
}
