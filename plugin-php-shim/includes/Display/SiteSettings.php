<?php

declare(strict_types=1);

namespace YhaBridge\Display;

/** The bridge's settings that the site needs on its own: `siteSettings` in bridge/src/protocol/link/ledger.ts. */
final class SiteSettings
{
    private const OPTION = 'yha_bridge_site_settings';
    private const DEFAULTS = [
        'showTimes' => false,
        'correctionNotice' => '',
        'alertEmail' => '',
        'keepHistoryDays' => 730,
        'authorsRead' => false,
    ];

    /** An option that exists is loaded with the others; a missing one costs every page a query. */
    public static function install(): void
    {
        add_option(self::OPTION, self::DEFAULTS);
    }

    /** @return array{showTimes: bool, correctionNotice: string, alertEmail: string, keepHistoryDays: int, authorsRead: bool} */
    public static function get(): array
    {
        return (array) get_option(self::OPTION, []) + self::DEFAULTS;
    }

    public static function store(
        bool $showTimes,
        string $correctionNotice,
        string $alertEmail,
        int $keepHistoryDays,
        bool $authorsRead,
    ): void {
        update_option(self::OPTION, compact(array_keys(self::DEFAULTS)), true);
    }
}
