<?php

declare(strict_types=1);

namespace YhaBridge\Write;

use YhaBridge\Guards\Refusal;
use YhaBridge\Ledger\Embargo;
use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\Journal;
use YhaBridge\Ledger\Ledger;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Ledger\Row;
use YhaBridge\Posts\PostSave;
use YhaBridge\Posts\SaveFailure;
use YhaBridge\Posts\Schedule;

/** What a person may decide about a story. The caller checks capabilities. Each returns an error, or null. */
final class Decisions
{
    /** @param int $at Unix seconds. */
    public static function setEmbargo(string $no, int $at): ?\WP_Error
    {
        return self::decide($no, static function (Row $row) use ($at): ?\WP_Error {
            if ($row->withheld) {
                return Refusal::withheld()->toError();
            }
            if (!$row->agencyEmbargo->isUnreadable()) {
                return self::refusal('embargo_readable', __(
                    'The time can be set only when the agency\'s embargo is unreadable.',
                    'yha-bridge',
                ));
            }
            self::replaceEmbargo($row, Embargo::until($at));
            Journal::record($row->no, 'embargo_set', ['at' => Instant::format($at)]);
            return null;
        });
    }

    /** A post that was scheduled for the embargo is published at once. */
    public static function overrideEmbargo(string $no): ?\WP_Error
    {
        return self::decide($no, static function (Row $row): ?\WP_Error {
            if ($row->withheld) {
                return Refusal::withheld()->toError();
            }
            if (!$row->embargo()->forbidsPublishing()) {
                return self::refusal('no_embargo', __('This story is not under embargo.', 'yha-bridge'));
            }
            Journal::record($row->no, 'embargo_overridden');
            self::replaceEmbargo($row, Embargo::none());
            return null;
        });
    }

    /** The post comes back as a draft. If there is none, the bridge's next write creates it. */
    public static function revive(string $no): ?\WP_Error
    {
        return self::decide($no, static function (Row $row): ?\WP_Error {
            if (!$row->cancelled) {
                return self::refusal('not_cancelled', __('This story is not cancelled.', 'yha-bridge'));
            }
            Journal::record($row->no, 'revived');
            $row->cancelled = false;
            $row->cancelledSlug = $row->suspendedStatus = null;
            $row->revivedFrom = $row->cancellations;
            $row->reimport = Removal::applies($row, $row->post());
            Ledger::save($row);
            Removal::restore($row);
            return null;
        });
    }

    /** Lets the bridge's next write bring back a post that was trashed or deleted. */
    public static function reimport(string $no): ?\WP_Error
    {
        return self::decide($no, static function (Row $row): ?\WP_Error {
            if (Removal::allowReturn($row->no) === 'cancelled') {
                return Refusal::cancelled()->toError();
            }
            Journal::record($row->no, 'reimport_requested');
            return null;
        });
    }

    private static function replaceEmbargo(Row $row, Embargo $embargo): void
    {
        $before = $row->embargo();
        $row->decidedEmbargo = $embargo;
        $post = $row->post();
        if ($post === null || $row->cancelled) {
            Ledger::save($row);
            return;
        }
        PostSave::update($row, $post, Schedule::afterChange($post, $before, $row, mayRelease: true));
    }

    /** @param callable(Row): ?\WP_Error $decision */
    private static function decide(string $no, callable $decision): ?\WP_Error
    {
        try {
            return Lock::run($no, static function () use ($no, $decision): ?\WP_Error {
                $row = Ledger::find($no);
                $unknown = __('The site does not know this story.', 'yha-bridge');
                return $row === null ? self::refusal('unknown_story', $unknown, 404) : $decision($row);
            });
        } catch (LockTimeout | SaveFailure $failure) {
            return self::refusal('not_saved', $failure->getMessage(), 503);
        }
    }

    private static function refusal(string $code, string $message, int $status = 409): \WP_Error
    {
        return new \WP_Error($code, $message, ['status' => $status]);
    }
}
