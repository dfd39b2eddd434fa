<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Link\Bridge;

/** The number on the menu. Every admin page shows it, so the bridge is asked seldom and not waited for long. */
final class AttentionCount
{
    private const TRANSIENT = 'yha_bridge_attention';
    private const FRESH_SECONDS = 30;
    private const TIMEOUT_SECONDS = 1;

    public static function get(): int
    {
        $count = get_transient(self::TRANSIENT);
        if ($count === false) {
            $summary = Bridge::call('admin/summary', [], self::TIMEOUT_SECONDS);
            $count = is_wp_error($summary) ? 0 : $summary->attention;
            set_transient(self::TRANSIENT, $count, self::FRESH_SECONDS);
        }
        return (int) $count;
    }

    /** The open desk asks every few seconds, so this writes only a count that has changed. */
    public static function remember(\stdClass $summary): \stdClass
    {
        if (Capability::Desk->isHeld() && (int) get_transient(self::TRANSIENT) !== $summary->attention) {
            set_transient(self::TRANSIENT, $summary->attention, self::FRESH_SECONDS);
        }
        return $summary;
    }
}
