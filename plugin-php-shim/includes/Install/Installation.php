<?php

declare(strict_types=1);

namespace YhaBridge\Install;

use YhaBridge\Display\SiteSettings;
use YhaBridge\Ledger\Schema as LedgerSchema;
use YhaBridge\Link\Mark;
use YhaBridge\Media\Schema as MediaSchema;

/** The tables and options of every folder, under one version number. */
final class Installation
{
    /** Raise it with any change to a table of the plugin: an update does not run the activation hook. */
    private const VERSION = 2;
    private const OPTION = 'yha_bridge_schema';

    public static function upgrade(): void
    {
        if ((int) get_option(self::OPTION) < self::VERSION) {
            self::install();
        }
    }

    public static function install(): void
    {
        LedgerSchema::install();
        MediaSchema::install();
        Mark::install();
        SiteSettings::install();
        update_option(self::OPTION, self::VERSION, true);
    }

    public static function drop(): void
    {
        LedgerSchema::drop();
        MediaSchema::drop();
    }
}
