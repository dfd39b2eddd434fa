<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Display\SiteSettings;

final class Mail
{
    public static function failing(Alert $alert): bool
    {
        return self::send($alert, static fn (): array => [$alert->problem(), '', ...$alert->details()]);
    }

    public static function recovered(Alert $alert): bool
    {
        return self::send($alert, static fn (): array => [
            /* translators: %s: a problem, such as "The queue is stuck" */
            sprintf(__('Resolved: %s', 'yha-bridge'), $alert->problem()),
        ]);
    }

    /** @param callable(): list<string> $write Gives the subject and the further lines, in the recipient's language. */
    private static function send(Alert $alert, callable $write): bool
    {
        $to = SiteSettings::get()['alertEmail'] ?: get_option('admin_email');
        $user = get_user_by('email', $to);
        $isSwitched = switch_to_locale($user ? get_user_locale($user) : get_locale());
        $lines = $write();
        if ($isSwitched) {
            restore_previous_locale();
        }
        $subject = array_shift($lines);
        $site = wp_specialchars_decode(get_option('blogname'), ENT_QUOTES);
        $body = implode("\n", ["$subject.", ...$lines, '', $alert->url()]);
        return (bool) wp_mail($to, "[$site] YHA Bridge: $subject", $body, ['Content-Type: text/plain; charset=UTF-8']);
    }
}
