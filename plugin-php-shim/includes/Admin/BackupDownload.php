<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Link\Bridge;

/** Passes the bridge's copy without secrets on to an administrator, a piece at a time, whatever its size. */
final class BackupDownload
{
    private const ACTION = 'yha_bridge_backup';
    private const SECONDS_FOR_A_PIECE = 60;

    public static function addAddress(\stdClass $upkeep): \stdClass
    {
        $name = $upkeep->download->file->name ?? null;
        $query = ['action' => self::ACTION, 'name' => $name, '_wpnonce' => wp_create_nonce(self::ACTION)];
        $upkeep->downloadUrl = $name === null ? null : admin_url('admin-post.php?' . http_build_query($query, '', '&'));
        return $upkeep;
    }

    public static function send(): void
    {
        if (!Capability::Settings->isHeld()) {
            wp_die(esc_html__('You are not allowed to do that.', 'yha-bridge'), 403);
        }
        check_admin_referer(self::ACTION);
        $name = preg_replace('/[^\w.-]/', '', is_string($_GET['name'] ?? null) ? $_GET['name'] : '');
        $part = self::part($name, 0);
        if (is_wp_error($part)) {
            $message = Causes::explain($part->get_error_code()) ?? $part->get_error_message();
            wp_die(esc_html($message), '', ['response' => $part->get_error_data()['status'], 'back_link' => true]);
        }
        self::begin("yha-bridge-$name", $part->bytes);
        // When the bridge fails halfway, the reply falls short of its length, and the browser says that it failed.
        for ($sent = 0; !is_wp_error($part) && $part->piece !== ''; $part = self::part($name, $sent)) {
            $bytes = base64_decode($part->piece);
            $sent += strlen($bytes);
            echo $bytes;
            flush();
        }
        exit;
    }

    private static function part(string $name, int $offset): \stdClass|\WP_Error
    {
        // Many hosts disable this function.
        if (function_exists('set_time_limit')) {
            set_time_limit(self::SECONDS_FOR_A_PIECE);
        }
        return Bridge::call('admin/upkeep/download', compact('name', 'offset'), self::SECONDS_FOR_A_PIECE / 2);
    }

    private static function begin(string $fileName, int $bytes): void
    {
        // A buffer of PHP's or of another plugin's would hold the whole file in memory.
        for ($buffers = ob_get_level(); $buffers > 0; $buffers--) {
            ob_end_clean();
        }
        nocache_headers();
        header('Content-Type: application/octet-stream');
        header("Content-Disposition: attachment; filename=\"$fileName\"");
        header("Content-Length: $bytes");
        header('X-Accel-Buffering: no');
    }
}
