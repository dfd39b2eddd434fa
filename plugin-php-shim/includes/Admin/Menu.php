<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Hooks\Hook;

final class Menu
{
    /** This position is just under Posts. */
    private const POSITION = 6;
    /** The longest that WordPress allows. */
    private const HEARTBEAT_SECONDS = 600;

    public static function register(): void
    {
        $title = __('News desk', 'yha-bridge');
        $label = esc_html($title) . (Capability::Desk->isHeld() ? self::bubble(AttentionCount::get()) : '');
        $parent = Screen::Stories->slug();
        add_menu_page($title, $label, Capability::Wire->needed(), $parent, '', 'dashicons-rss', self::POSITION);

        foreach (Screen::cases() as $screen) {
            [$name, $capability] = [$screen->title(), $screen->capability()->needed()];
            $hook = add_submenu_page($parent, $name, $name, $capability, $screen->slug(), self::render(...));
            if ($hook) {
                Hook::action("load-$hook", static fn () => self::prepare($screen));
            }
        }
    }

    /**
     * @param array<string, string> $links
     * @return array<string, string>
     */
    public static function addPluginLink(array $links): array
    {
        $link = sprintf('<a href="%s">%s</a>', esc_url(Screen::Setup->url()), esc_html(Screen::Setup->title()));
        return Capability::Settings->isHeld() ? ['setup' => $link] + $links : $links;
    }

    /** Core's styles hide `count-0`. The open desk keeps the number current. */
    private static function bubble(int $count): string
    {
        return " <span class=\"awaiting-mod count-$count yha-attention-count\">$count</span>";
    }

    private static function prepare(Screen $screen): void
    {
        Hook::filter('admin_body_class', static fn (string $classes) => "$classes yha-bridge-page");
        Hook::action('admin_enqueue_scripts', static fn () => self::enqueue($screen));
        // Each heartbeat starts WordPress, and a screen's own calls notice a login that has ended.
        $slowest = ['minimalInterval' => self::HEARTBEAT_SECONDS];
        Hook::filter('heartbeat_settings', static fn (array $settings) => $slowest + $settings);
    }

    private static function enqueue(Screen $current): void
    {
        if (!Assets::enqueue('dashboard')) {
            return;
        }
        $site = [
            'screen' => $current->value,
            'administrator' => Capability::Settings->isHeld(),
            'readsOnly' => !Capability::Desk->isHeld(),
            'mayPublish' => current_user_can('publish_posts'),
            'userId' => get_current_user_id(),
        ];
        foreach (Screen::cases() as $screen) {
            $site['urls'][$screen->value] = $screen->url();
        }
        wp_add_inline_script('yha-bridge-dashboard', 'window.yhaBridgeDesk = ' . wp_json_encode($site), 'before');
    }

    private static function render(): void
    {
        echo '<div id="yha-bridge-screen"></div>';
        if (!wp_script_is('yha-bridge-dashboard')) {
            $message = __('The screens are not built. Install the zip from "yha-bridge plugin-zip".', 'yha-bridge');
            wp_admin_notice(esc_html($message), ['type' => 'error']);
        }
        $message = __('This screen needs JavaScript.', 'yha-bridge');
        wp_admin_notice(esc_html($message), ['type' => 'error', 'additional_classes' => ['hide-if-js']]);
    }
}
