<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Hooks\Hook;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Posts\Schedule;

/** Gives REST clients, the block editor among them, the reason. `SaveGuard` does the enforcing. */
final class RestGuard
{
    public static function register(): void
    {
        foreach (get_post_types(['show_in_rest' => true]) as $type) {
            Hook::filter("rest_pre_insert_$type", [self::class, 'refuse'], PHP_INT_MAX);
            Hook::filter("rest_prepare_$type", [self::class, 'explain']);
        }
    }

    /** Nothing is saved, so the editor keeps what was typed. An embargo with a time schedules the post instead. */
    public static function refuse(mixed $changes): mixed
    {
        // Core's autosave route does not expect an error here.
        $isAutosave = defined('DOING_AUTOSAVE') && DOING_AUTOSAVE;
        $row = empty($changes->ID) || $isAutosave ? null : Ledger::findByPost((int) $changes->ID);
        if ($row === null) {
            return $changes;
        }
        $status = $changes->post_status ?? '';
        if ($row->cancelled || (Schedule::isPublicOrScheduled($status) && $row->embargo()->hasNoEnd())) {
            $refusal = Refusal::of($row);
        } elseif (UsageNote::stops($row, (string) get_post_status($row->postId), $status)) {
            $refusal = Refusal::usageNote($row);
            UsageNote::markShown($row);
        } else {
            return $changes;
        }
        $refusal->record($row);
        return $refusal->toError();
    }

    public static function explain(mixed $response, mixed $post): mixed
    {
        $message = $post instanceof \WP_Post ? Notices::toShowNow($post->ID) : null;
        if ($message !== null && $response instanceof \WP_REST_Response) {
            $response->data['yha_bridge_notice'] = $message;
        }
        return $response;
    }
}
