<?php

declare(strict_types=1);

namespace YhaBridge\Update;

use YhaBridge\Link\Config;
use YhaBridge\Link\Signature;

use const YhaBridge\VERSION;

/**
 * The plugin that the paired bridge came with, from bridge/src/admin-api/plugin-update.ts. It is asked for without
 * `Link\Bridge`, which refuses a bridge of another protocol.
 */
final class Release
{
    private function __construct(public readonly string $version, public readonly string $zip)
    {
    }

    /** Without its zip. A page waits for this answer. */
    public static function offered(): self|\WP_Error
    {
        return self::ask('admin/plugin/offer', 5);
    }

    public static function downloaded(): self|\WP_Error
    {
        return self::ask('admin/plugin/zip', 60);
    }

    public static function isNewer(string $version): bool
    {
        return version_compare($version, VERSION, '>');
    }

    private static function ask(string $route, int $timeout): self|\WP_Error
    {
        [$url, $key] = [Config::bridgeUrl(), Config::key()];
        // On a network, a site's administrator may choose the bridge, but must not choose the code of every site.
        $isTrusted = !is_multisite() || (Config::urlIsConstant() && Config::keyIsConstant());
        if ($url === null || $key === null || !$isTrusted) {
            return self::unanswered();
        }
        $headers = ['content-type' => 'application/json'] + Signature::headers($key, $route, '{}');
        $options = ['headers' => $headers, 'body' => '{}', 'timeout' => $timeout, 'redirection' => 0];
        $reply = json_decode(wp_remote_retrieve_body(wp_remote_post("$url/$route", $options)), true);
        [$version, $zip, $proof] = array_map(
            static fn (string $name): mixed => $reply['result'][$name] ?? null,
            ['version', 'zip', 'proof'],
        );
        if (!is_string($version) || !is_string($zip) || !is_string($proof)) {
            return self::unanswered();
        }
        $zip = (string) base64_decode($zip);
        $expected = hash_hmac('sha256', "plugin\n{$headers['x-yha-nonce']}\n$version\n$zip", $key, true);
        if (!hash_equals(base64_encode($expected), $proof) || !preg_match('/^[\w.+-]+$/D', $version)) {
            $message = __('What came is not signed with the link key, so it was not installed.', 'yha-bridge');
            return new \WP_Error('yha_bridge_bad_proof', $message);
        }
        return new self($version, $zip);
    }

    private static function unanswered(): \WP_Error
    {
        $message = __('The bridge did not send the plugin. Restart the bridge, and try again.', 'yha-bridge');
        return new \WP_Error('yha_bridge_no_release', $message);
    }
}
