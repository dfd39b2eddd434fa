<?php

declare(strict_types=1);

namespace YhaBridge\Ledger;

final class Schema
{
    public static function install(): void
    {
        require_once ABSPATH . 'wp-admin/includes/upgrade.php';
        dbDelta([self::stories(), self::journal(), EarlierBases::definition(), PublicTexts::definition()]);
    }

    public static function drop(): void
    {
        Database::execute('DROP TABLE IF EXISTS ' . Ledger::table());
        Database::execute('DROP TABLE IF EXISTS ' . Journal::table());
        Database::execute('DROP TABLE IF EXISTS ' . EarlierBases::table());
        Database::execute('DROP TABLE IF EXISTS ' . PublicTexts::table());
    }

    /** The key is binary because the usual collations take `H-1a` for `H-1A`, and `Ş-1` for `S-1`. */
    private static function stories(): string
    {
        global $wpdb;
        return 'CREATE TABLE ' . Ledger::table() . " (
            story_no varbinary(190) NOT NULL,
            revision bigint unsigned NOT NULL DEFAULT 1,
            version bigint unsigned NOT NULL DEFAULT 0,
            post_id bigint unsigned NULL,
            deleted_post_id bigint unsigned NULL,
            creating_after bigint unsigned NULL,
            agency_embargo longtext NULL,
            decided_embargo longtext NULL,
            withheld tinyint NOT NULL DEFAULT 0,
            kills longtext NULL,
            suspended_status varchar(20) NULL,
            cancelled tinyint NOT NULL DEFAULT 0,
            unannounced tinyint NOT NULL DEFAULT 0,
            cancelled_slug varchar(200) NULL,
            cancellations longtext NULL,
            revived_from longtext NULL,
            reimport tinyint NOT NULL DEFAULT 0,
            held tinyint NOT NULL DEFAULT 0,
            stale_figures longtext NULL,
            origins longtext NULL,
            confirmed longtext NULL,
            unseen longtext NULL,
            captions longtext NULL,
            removed_names longtext NULL,
            frozen tinyint NOT NULL DEFAULT 0,
            provisional_slug varchar(200) NULL,
            replaced_slugs longtext NULL,
            published_at bigint NULL,
            updated_at bigint NULL,
            edited tinyint NOT NULL DEFAULT 0,
            editors longtext NULL,
            chosen_date bigint NULL,
            meta longtext NULL,
            terms longtext NULL,
            flash tinyint NOT NULL DEFAULT 0,
            usage_note longtext NULL,
            source longtext NULL,
            notes longtext NULL,
            revisions longtext NULL,
            pick longtext NULL,
            corrected_at bigint NULL,
            applying longtext NULL,
            base_text longtext NULL,
            agency_text longtext NULL,
            PRIMARY KEY  (story_no),
            UNIQUE KEY post_id (post_id),
            KEY deleted_post_id (deleted_post_id),
            KEY cancelled_slug (cancelled_slug(191))
        ) {$wpdb->get_charset_collate()}";
    }

    private static function journal(): string
    {
        global $wpdb;
        return 'CREATE TABLE ' . Journal::table() . " (
            line_no bigint unsigned NOT NULL AUTO_INCREMENT,
            line_id varchar(36) NOT NULL,
            line longtext NOT NULL,
            PRIMARY KEY  (line_no),
            UNIQUE KEY line_id (line_id)
        ) {$wpdb->get_charset_collate()}";
    }
}
