<?php

declare(strict_types=1);

namespace YhaBridge\Update;

use const YhaBridge\PLUGIN_FILE;
use const YhaBridge\VERSION;

/** Makes the paired bridge the plugin's only source of updates, and a person's press the only way to install one. */
final class Offer
{
    private const SLUG = 'yha-bridge';
    private const OPTION = 'yha_bridge_offered_version';
    /** It stands where a download's address would, and WordPress cannot fetch it by itself. */
    private const PACKAGE = 'yha-bridge:paired-bridge';

    public static function refresh(): void
    {
        if (wp_doing_cron() || current_user_can('update_plugins')) {
            $release = Release::offered();
            update_option(self::OPTION, is_wp_error($release) ? '' : $release->version, false);
        }
    }

    /** The list is changed as it is read, since WordPress renews it only when it can reach wordpress.org. */
    public static function addToUpdates(mixed $updates): mixed
    {
        $file = plugin_basename(PLUGIN_FILE);
        $version = self::version();
        if (!$updates instanceof \stdClass && $version === null) {
            return $updates;
        }
        $updates = $updates instanceof \stdClass ? clone $updates : new \stdClass();
        $updates->response = array_diff_key((array) ($updates->response ?? []), [$file => true]);
        $updates->translations = array_values(
            wp_list_filter((array) ($updates->translations ?? []), ['slug' => self::SLUG], 'NOT'),
        );
        if ($version !== null) {
            $updates->response[$file] = (object) [
                'id' => self::SLUG,
                'slug' => self::SLUG,
                'plugin' => $file,
                'new_version' => $version,
                'url' => '',
                'package' => self::PACKAGE,
            ];
        }
        return $updates;
    }

    public static function refuseAutomaticUpdate(mixed $wanted, object $item): mixed
    {
        return ($item->plugin ?? null) === plugin_basename(PLUGIN_FILE) ? false : $wanted;
    }

    /** "View details" would otherwise show whatever wordpress.org has under this slug, with a button to install it. */
    public static function describe(mixed $answer, string $action, object $query): mixed
    {
        if ($action !== 'plugin_information' || ($query->slug ?? null) !== self::SLUG) {
            return $answer;
        }
        $about = __('This version comes from your own bridge, and is verified with the link key.', 'yha-bridge');
        return (object) [
            'name' => 'YHA Bridge',
            'slug' => self::SLUG,
            'version' => self::version() ?? VERSION,
            'external' => true,
            'sections' => ['description' => esc_html($about)],
        ];
    }

    /** @return mixed For our package, the path of its verified zip, which WordPress deletes after use, or an error. */
    public static function download(mixed $reply, string $package): mixed
    {
        if ($package !== self::PACKAGE) {
            return $reply;
        }
        if (!self::userMayUpdate()) {
            return new \WP_Error('yha_bridge_forbidden', __('You are not allowed to do that.', 'yha-bridge'));
        }
        $release = Release::downloaded();
        if (is_wp_error($release)) {
            return $release;
        }
        if (!Release::isNewer($release->version)) {
            $message = __('The bridge no longer has a newer plugin, so nothing was installed.', 'yha-bridge');
            return new \WP_Error('yha_bridge_not_newer', $message);
        }
        $file = wp_tempnam(self::SLUG);
        if (file_put_contents($file, $release->zip) !== strlen($release->zip)) {
            wp_delete_file($file);
            $message = __("The plugin could not be saved. Check the site's free space.", 'yha-bridge');
            return new \WP_Error('yha_bridge_not_saved', $message);
        }
        return $file;
    }

    /** Null when there is nothing to offer this user. */
    private static function version(): ?string
    {
        $offered = self::userMayUpdate() ? (string) get_option(self::OPTION) : '';
        return Release::isNewer($offered) ? $offered : null;
    }

    /** Cron and a host's update tools have no user. Nobody has one yet while other plugins load. */
    private static function userMayUpdate(): bool
    {
        return did_action('init') && !wp_doing_cron() && current_user_can('update_plugins');
    }
}
