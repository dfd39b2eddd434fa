<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Admin\Screen;
use YhaBridge\Display\SiteSettings;

final class Mail
{
    public static function failing(Alert $alert): bool
    {
        return self::send($alert->problem(), [$alert->problem() . '.', '', ...$alert->details()]);
    }

    public static function recovered(Alert $alert): bool
    {
        /* translators: %s: a problem, such as "The queue is stuck" */
        $subject = sprintf(__('Resolved: %s', 'yha-bridge'), $alert->problem());
        return self::send($subject, ["$subject."]);
    }

    /** @param list<string> $lines */
    private static function send(string $subject, array $lines): bool
    {
        $site = wp_specialchars_decode(get_option('blogname'), ENT_QUOTES);
        return (bool) wp_mail(
            SiteSettings::get()['alertEmail'] ?: get_option('admin_email'),
            "[$site] YHA Bridge: $subject",
            implode("\n", [...$lines, '', Screen::Stories->url()]),
            ['Content-Type: text/plain; charset=UTF-8'],
        );
    }
}
