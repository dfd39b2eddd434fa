<?php

declare(strict_types=1);

namespace YhaBridge\Health;

/** Words the times in which the bridge was stopped while it had work: `Sleep` in bridge/src/model/sleep.ts. */
final class Sleeps
{
    /** @param list<\stdClass> $sleeps */
    public static function describe(array $sleeps): string
    {
        $item = static fn (\stdClass $sleep): string => '<li>' . esc_html(self::line($sleep)) . '</li>';
        $advice = implode(' ', [
            __('A host may stop the bridge when it gets no requests.', 'yha-bridge'),
            __('This site wakes it within a minute, but only while WP-Cron runs, which needs visitors.', 'yha-bridge'),
            __('In the hosting panel, add a cron job that fetches this address every minute:', 'yha-bridge'),
        ]);
        $address = '<code>' . esc_html(site_url('wp-cron.php')) . '</code>';
        return '<ul>' . implode('', array_map($item, $sleeps)) . '</ul><p>' . esc_html($advice) . " $address</p>";
    }

    private static function line(\stdClass $sleep): string
    {
        $time = static fn (string $at): string => (string) wp_date(get_option('date_format') . ' H:i', strtotime($at));
        return implode(' ', array_filter([
            /* translators: 1: a date and time, 2: a later one */
            sprintf(__('It was not running from %1$s to %2$s.', 'yha-bridge'), $time($sleep->from), $time($sleep->to)),
            /* translators: %s: the names of sources */
            $sleep->sources ? sprintf(__('Read late: %s.', 'yha-bridge'), implode(', ', $sleep->sources)) : null,
            /* translators: %d: a number of stories */
            $sleep->releases ? sprintf(__('Scheduled stories delayed: %d.', 'yha-bridge'), $sleep->releases) : null,
        ]));
    }
}
