<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Ledger\Instant;
use YhaBridge\Ledger\LockTimeout;
use YhaBridge\Link\Bridge;
use YhaBridge\Link\Config;

/**
 * Fetches the bridge's open alerts every minute, and raises its own when the bridge does not answer. The same call
 * keeps the bridge awake on a host that stops idle applications, and wakes one that was stopped.
 */
final class Watch
{
    public const TIMEOUT_SECONDS = 5;
    private const HOOK = 'yha_bridge_watch';
    private const RECURRENCE = 'yha_bridge_minute';
    private const FAILING_SINCE = 'yha_bridge_unreachable_since';
    private const RAN_AT = 'yha_bridge_watched_at';
    private const STAND_IN_SECONDS = 55;
    private const LATE_SECONDS = 15 * MINUTE_IN_SECONDS;

    /**
     * Its name is not translated: plugins ask for the schedules before translations may be loaded.
     *
     * @param array<string, array{interval: int, display: string}> $schedules
     * @return array<string, array{interval: int, display: string}>
     */
    public static function addRecurrence(array $schedules): array
    {
        return $schedules + [self::RECURRENCE => ['interval' => MINUTE_IN_SECONDS, 'display' => 'YHA Bridge']];
    }

    public static function schedule(): void
    {
        if (!wp_next_scheduled(self::HOOK)) {
            wp_schedule_event(time() + MINUTE_IN_SECONDS, self::RECURRENCE, self::HOOK);
        }
    }

    public static function unschedule(): void
    {
        wp_clear_scheduled_hook(self::HOOK);
    }

    public static function isLate(): bool
    {
        return (int) wp_next_scheduled(self::HOOK) < time() - self::LATE_SECONDS;
    }

    /**
     * Other requests stand in for WP-Cron. The bridge's regular call does so while WP-Cron is late or switched off.
     * An open screen that gets an answer from the bridge ends `bridge_unreachable` at once.
     */
    public static function runIfNeeded(mixed $reply, mixed $handler, \WP_REST_Request $request): mixed
    {
        $isNeeded = match ($request->get_route()) {
            '/yha-haber/v1/link/changes' => abs(time() - (int) get_option(self::RAN_AT)) > self::STAND_IN_SECONDS,
            '/yha-haber/v1/desk/summary',
            '/yha-haber/v1/desk/setup/status',
            '/yha-haber/v1/desk/activity' => get_option(self::FAILING_SINCE) !== false,
            default => false,
        };
        if ($isNeeded && !is_wp_error($reply)) {
            self::run();
        }
        return $reply;
    }

    public static function run(): void
    {
        if (Config::bridgeUrl() === null || Config::key() === null) {
            return;
        }
        update_option(self::RAN_AT, time(), false);
        try {
            // Asked under the lock, so that a slow answer cannot undo newer news.
            Alerts::update(self::ask(...));
        } catch (LockTimeout) {
            // A slow mail server holds the lock. The next check is a minute away, and other cron events must go on.
        }
    }

    /**
     * @param list<array<string, mixed>> $open
     * @return list<array<string, mixed>>
     */
    private static function ask(array $open): array
    {
        $health = Bridge::call('admin/health', [], self::TIMEOUT_SECONDS);
        if (!is_wp_error($health)) {
            delete_option(self::FAILING_SINCE);
            return Alert::openBeside($health);
        }
        $since = get_option(self::FAILING_SINCE);
        if ($since === false) {
            // One failure may be a restart.
            update_option(self::FAILING_SINCE, Instant::format(time()), false);
            return $open;
        }
        $failure = ['cause' => $health->get_error_message(), 'code' => $health->get_error_code()];
        return [...$open, ['kind' => Alert::BRIDGE_UNREACHABLE, 'since' => $since] + $failure];
    }
}
