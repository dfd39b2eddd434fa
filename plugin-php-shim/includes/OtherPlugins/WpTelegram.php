<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

/**
 * By default WP Telegram shares only what a logged-in user saves. Whether a whole wire belongs in the site's channel
 * is the site's to say, so Site Health names the setting.
 */
final class WpTelegram
{
    private const TEST = 'yha_bridge_wp_telegram';

    /**
     * @param array<string, mixed> $tests
     * @return array<string, mixed>
     */
    public static function addHealthTest(array $tests): array
    {
        $sharing = function_exists('WPTG') ? \WPTG()->options()->get('p2tg') : null;
        if (!empty($sharing['active']) && !($sharing['plugin_posts'] ?? true)) {
            $tests['direct'][self::TEST] = ['label' => 'YHA Bridge', 'test' => self::advice(...)];
        }
        return $tests;
    }

    /** @return array<string, mixed> */
    private static function advice(): array
    {
        $advice = __('To share them, turn on “Plugin generated posts” under “Post to Telegram”.', 'yha-bridge');
        return [
            'test' => self::TEST,
            'status' => 'recommended',
            'label' => __('WP Telegram does not share the stories that the bridge publishes', 'yha-bridge'),
            'description' => '<p>' . esc_html($advice) . '</p>',
            'badge' => ['label' => 'YHA Bridge', 'color' => 'blue'],
            'actions' => sprintf('<p><a href="%s">WP Telegram</a></p>', admin_url('admin.php?page=wptelegram')),
        ];
    }
}
