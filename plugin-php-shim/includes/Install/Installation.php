<?php

declare(strict_types=1);

namespace YhaBridge\Install;

use YhaBridge\Carried\Carriers;
use YhaBridge\Carried\Saves;
use YhaBridge\Display\SiteSettings;
use YhaBridge\Guards\CronEvents;
use YhaBridge\Ledger\Database;
use YhaBridge\Ledger\Lock;
use YhaBridge\Ledger\Schema as LedgerSchema;
use YhaBridge\Link\Bridge;
use YhaBridge\Link\Mark;
use YhaBridge\Media\Schema as MediaSchema;

/** The tables and options of every folder, under one version number. */
final class Installation
{
    /** Raise it with any change to a table of the plugin: an update does not run the activation hook. */
    private const VERSION = 7;

    /** Changing a large table takes a while, and no request can do without the new columns. */
    private const UPGRADE_WAIT_SECONDS = 600;

    /** Every request after an update comes here, so one changes the tables while the others wait. */
    public static function upgrade(): void
    {
        if ((int) get_option(Database::SCHEMA_OPTION) >= self::VERSION) {
            return;
        }
        Lock::run('install:tables', static function (): void {
            // The version that this request read before it waited may be out of date.
            wp_cache_delete('alloptions', 'options');
            wp_cache_delete('notoptions', 'options');
            if ((int) get_option(Database::SCHEMA_OPTION) < self::VERSION) {
                self::install();
            }
        }, self::UPGRADE_WAIT_SECONDS);
    }

    public static function install(): void
    {
        LedgerSchema::install();
        MediaSchema::install();
        Carriers::install();
        Mark::install();
        SiteSettings::install();
        Deactivation::install();
        if ((int) get_option(Database::SCHEMA_OPTION, self::VERSION) < Migration::DONE_IN_VERSION) {
            Migration::run();
        }
        Saves::noteRecent();
        update_option(Database::SCHEMA_OPTION, self::VERSION, true);
        CronEvents::clear();
    }

    public static function activate(): void
    {
        self::install();
        Deactivation::rememberTime();
    }

    public static function deactivate(mixed $networkWide = false): void
    {
        $networkWide ? Network::onEverySite(Deactivation::suspendStories(...)) : Deactivation::suspendStories();
        // The bridge then finds the plugin gone, and compares the whole ledger once it is back.
        Bridge::nudgeAtEnd();
    }

    public static function drop(): void
    {
        LedgerSchema::drop();
        MediaSchema::drop();
        Carriers::drop();
    }
}
