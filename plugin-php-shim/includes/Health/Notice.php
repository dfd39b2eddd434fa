<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Admin\Capability;

/** It shows what was last heard, so an admin page never waits for the bridge. */
final class Notice
{
    public static function show(): void
    {
        $alerts = Capability::Desk->isHeld() ? Alerts::open() : [];
        if ($alerts !== []) {
            $options = ['type' => 'error', 'id' => 'yha-bridge-alerts', 'paragraph_wrap' => false];
            wp_admin_notice(self::paragraphs($alerts), $options);
        }
    }

    /** @param list<Alert> $alerts */
    public static function paragraphs(array $alerts): string
    {
        $paragraph = static function (Alert $alert): string {
            $details = array_map('esc_html', $alert->details());
            $fix = array_shift($details);
            $problem = esc_html($alert->problem());
            return "<p><strong>YHA Bridge: $problem.</strong> $fix<br>" . implode(' · ', $details) . '</p>';
        };
        return implode('', array_map($paragraph, $alerts));
    }
}
