<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use const YhaBridge\PLUGIN_FILE;
use const YhaBridge\VERSION;

final class Assets
{
    /** Enqueues one built entry of admin-ui under the handle `yha-bridge-$entry`. False when it is not built. */
    public static function enqueue(string $entry): bool
    {
        $build = dirname(PLUGIN_FILE) . '/build';
        if (!is_file("$build/$entry.asset.php")) {
            return false;
        }
        ['dependencies' => $dependencies, 'version' => $version] = require "$build/$entry.asset.php";
        $handle = "yha-bridge-$entry";

        // Before 6.6 the handle is missing, and WordPress then silently drops every script that needs it.
        if (!wp_script_is('react-jsx-runtime', 'registered')) {
            wp_register_script('react-jsx-runtime', self::url('react-jsx-runtime.js'), ['react'], VERSION, true);
        }
        wp_enqueue_script($handle, self::url("$entry.js"), $dependencies, $version, true);
        $causes = wp_json_encode(Causes::all(Capability::Settings->isHeld()), JSON_HEX_TAG);
        wp_add_inline_script($handle, "window.yhaBridgeCauses = $causes", 'before');
        wp_set_script_translations($handle, 'yha-bridge', "$build/languages");

        if (is_file("$build/$entry.css")) {
            wp_enqueue_style($handle, self::url("$entry.css"), ['wp-components'], $version);
            wp_style_add_data($handle, 'rtl', 'replace');
        }
        return true;
    }

    private static function url(string $file): string
    {
        return plugins_url("build/$file", PLUGIN_FILE);
    }
}
