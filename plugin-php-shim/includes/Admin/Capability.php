<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Display\SiteSettings;

enum Capability
{
    /** To read the wire. Editors always may, and authors while an administrator lets them. */
    case Wire;
    case Desk;
    case Settings;

    /** WordPress's name for what the current user needs. */
    public function needed(): string
    {
        return match ($this) {
            self::Wire => SiteSettings::get()['authorsRead'] && !self::Desk->isHeld()
                ? 'publish_posts'
                : self::Desk->needed(),
            self::Desk => 'edit_others_posts',
            self::Settings => 'manage_options',
        };
    }

    public function isHeld(): bool
    {
        return current_user_can($this->needed());
    }
}
