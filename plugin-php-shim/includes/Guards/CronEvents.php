<?php

declare(strict_types=1);

namespace YhaBridge\Guards;

use YhaBridge\Ledger\Ledger;

/** WP-Cron would publish a scheduled story once the plugin is off, so no story has an event there. */
final class CronEvents
{
    private const HOOK = 'publish_future_post';

    /** Returning true makes core skip the event, and report it as scheduled. */
    public static function skipForStories(mixed $verdict, object $event): mixed
    {
        $isRelease = ($event->hook ?? null) === self::HOOK && is_array($event->args ?? null);
        return $isRelease && self::isAboutStory($event->args) ? true : $verdict;
    }

    /** Removes events that were scheduled by an earlier version, before an adoption, or while the plugin was off. */
    public static function clear(): void
    {
        foreach (_get_cron_array() as $time => $hooks) {
            foreach ($hooks[self::HOOK] ?? [] as ['args' => $arguments]) {
                if (self::isAboutStory($arguments)) {
                    wp_unschedule_event($time, self::HOOK, $arguments);
                }
            }
        }
    }

    /** @param list<mixed> $arguments */
    private static function isAboutStory(array $arguments): bool
    {
        return is_numeric($arguments[0] ?? null) && Ledger::numberOf((int) $arguments[0]) !== null;
    }
}
