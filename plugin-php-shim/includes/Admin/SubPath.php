<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Link\Config;

/**
 * On Apache, the rules for the site's permalinks also take the requests for a bridge at a path under the site. A folder
 * at that path, with rewriting turned off, lets them through.
 */
final class SubPath
{
    /**
     * Calls the bridge. If the site answers instead, it calls again with such a folder, which stays if it helped.
     *
     * @param callable(): mixed $call
     */
    public static function reach(string $bridgeUrl, callable $call): mixed
    {
        $reply = $call();
        $folder = self::isStranger($reply) ? self::folderOf($bridgeUrl) : null;
        if ($folder === null) {
            return $reply;
        }
        $undo = self::stopRewriting($folder);
        $reply = $call();
        if (self::isStranger($reply) || (is_wp_error($reply) && $reply->get_error_code() === 'bridge_unreachable')) {
            $undo();
        }
        return $reply;
    }

    private static function isStranger(mixed $reply): bool
    {
        return is_wp_error($reply) && $reply->get_error_code() === 'not_the_bridge';
    }

    /** Null when the address is not under the site, or this user may not change the site's files. */
    private static function folderOf(string $bridgeUrl): ?string
    {
        $home = preg_quote((string) preg_replace('/^www\./i', '', Config::home()), '#');
        $isUnder = preg_match("#^https?://(?:www\.)?$home((?:/[\w-]+)+)$#iD", $bridgeUrl, $match);
        $mayWrite = wp_is_file_mod_allowed('yha_bridge_sub_path') && (!is_multisite() || is_super_admin());
        // The REST API is served by the index.php at the site's address, which need not be in WordPress's own folder.
        return $isUnder && $mayWrite ? dirname($_SERVER['SCRIPT_FILENAME']) . $match[1] : null;
    }

    /** @return \Closure(): void Puts everything back. */
    private static function stopRewriting(string $folder): \Closure
    {
        require_once ABSPATH . 'wp-admin/includes/misc.php';
        $file = "$folder/.htaccess";
        $before = is_readable($file) ? file_get_contents($file) : null;
        for ($made = [], $missing = $folder; !file_exists($missing); $missing = dirname($missing)) {
            $made[] = $missing;
        }
        // The panel may keep its own directives in the same file.
        $isWritten = wp_mkdir_p($folder) && insert_with_markers($file, 'YHA Bridge', 'RewriteEngine Off');
        return static function () use ($file, $before, $made, $isWritten): void {
            if ($isWritten) {
                $before === null ? unlink($file) : file_put_contents($file, $before);
            }
            array_map(rmdir(...), array_filter($made, is_dir(...)));
        };
    }
}
