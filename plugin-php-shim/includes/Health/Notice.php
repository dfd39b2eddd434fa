<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Admin\Capability;

/** It shows what was last heard, so an admin page never waits for the bridge. */
final class Notice
{
    public static function show(): void
    {
        foreach (Capability::Desk->isHeld() ? Alerts::open() : [] as $alert) {
            $line = sprintf(
                '<p><strong>YHA Bridge: %s.</strong> <a class="button button-small" href="%s">%s</a></p>',
                esc_html($alert->problem()),
                esc_url($alert->url()),
                esc_html__('Show', 'yha-bridge'),
            );
            $advice = Capability::Settings->isHeld() ? self::advice($alert) : '';
            $more = $advice ? self::disclosure(__('What happened, and what to do', 'yha-bridge'), $advice) : '';
            $classes = ['yha-bridge-alert', sanitize_html_class("is-{$alert->fields['kind']}")];
            $options = ['type' => 'error', 'paragraph_wrap' => false, 'additional_classes' => $classes];
            wp_admin_notice($line . $more, $options);
        }
    }

    public static function advice(Alert $alert): string
    {
        $lines = implode('<br>', array_map('esc_html', $alert->details()));
        return "<p>$lines</p>" . self::technical($alert->technicalDetail());
    }

    public static function technical(?string $detail): string
    {
        $text = '<p lang="en"><code>' . esc_html((string) $detail) . '</code></p>';
        return $detail === null ? '' : self::disclosure(__('Technical detail', 'yha-bridge'), $text);
    }

    private static function disclosure(string $summary, string $html): string
    {
        return '<details style="margin-bottom: 8px"><summary>' . esc_html($summary) . "</summary>$html</details>";
    }
}
