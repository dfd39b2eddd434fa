<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Row;
use YhaBridge\Posts\OwnSave;
use YhaBridge\Posts\Schedule;

/**
 * Has the last word on the status and date of a story's post. It runs after core, which turns `future` into
 * `publish` whenever the date is less than a minute away.
 */
final class SaveGuard
{
    /**
     * @param array<string, mixed> $data
     * @param array<string, mixed> $arguments
     * @return array<string, mixed>
     */
    public static function filter(array $data, array $arguments): array
    {
        $decided = OwnSave::decidedStatus($arguments);
        if ($decided !== null) {
            $isEarly = Schedule::isPublic($data['post_status']) && !Schedule::isPublic($decided);
            return $isEarly ? ['post_status' => $decided] + $data : $data;
        }
        $no = LockedSave::of((int) ($arguments['ID'] ?? 0))?->no;
        if ($no === null) {
            return $data;
        }
        $row = Ledger::find($no);
        $post = get_post($row->postId);
        return match (true) {
            $row->cancelled => self::keepWithdrawn($row, $post, $data),
            !Schedule::isPublicOrScheduled($data['post_status']) => [],
            $row->embargo()->hasNoEnd() => self::keepDraft($row, $post),
            UsageNote::stops($row, $post->post_status, $data['post_status']) => self::keepForNote($row, $post),
            $row->embargo()->isAhead() => self::schedule($row, $data, $arguments['post_status']),
            $post->post_status === 'future' && !PublishGuard::personIsActing() => ['post_status' => 'future'],
            default => [],
        } + $data;
    }

    /** @return array<string, string> */
    private static function keepWithdrawn(Row $row, \WP_Post $post, array $data): array
    {
        if ($post->post_status !== 'trash') {
            return in_array($data['post_status'], ['trash', 'draft'], true) ? [] : self::keepDraft($row, $post);
        }
        if ($data['post_status'] === 'trash') {
            return [];
        }
        self::refuse($row);
        // Core has already deleted this meta, in which it remembers a trashed post's slug.
        update_post_meta($post->ID, '_wp_desired_post_slug', $row->cancelledSlug);
        return ['post_status' => 'trash', 'post_name' => $post->post_name];
    }

    /** @return array<string, string> */
    private static function keepDraft(Row $row, \WP_Post $post): array
    {
        self::refuse($row);
        return ['post_status' => 'draft', 'post_date' => $post->post_date, 'post_date_gmt' => $post->post_date_gmt];
    }

    /** @return array<string, string> */
    private static function keepForNote(Row $row, \WP_Post $post): array
    {
        $refusal = Refusal::usageNote($row);
        $refusal->record($row);
        Notices::add($post->ID, $refusal->message);
        // These two have no place for a message but an error.
        if (defined('XMLRPC_REQUEST') || defined('WP_CLI')) {
            wp_die(esc_html(Notices::toShowNow($post->ID)), '', ['response' => 409]);
        }
        $status = $post->post_status === 'trash' ? 'draft' : $post->post_status;
        return ['post_status' => $status, 'post_date' => $post->post_date, 'post_date_gmt' => $post->post_date_gmt];
    }

    /** @return array<string, string> */
    private static function schedule(Row $row, array $data, string $askedStatus): array
    {
        $at = $row->embargo()->at;
        $date = Instant::ofPostDate($data['post_date_gmt']) ?? 0;
        if ($date < $at || ($date === $at && $askedStatus !== 'future')) {
            self::refuse($row);
        }
        if ($date !== Instant::ofPostDate(get_post($row->postId)->post_date_gmt)) {
            $row->chosenDate = $date === $at ? null : $date;
            Ledger::save($row);
        }
        return ['post_status' => 'future'] + Schedule::dated(max($date, $at));
    }

    private static function refuse(Row $row): void
    {
        // The embargo may have ended this very second.
        $refusal = Refusal::of($row);
        if ($refusal !== null && !OwnSave::active()) {
            $refusal->record($row);
            Notices::add($row->postId, $refusal->message);
        }
    }
}
