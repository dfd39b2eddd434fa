<?php

declare(strict_types=1);

namespace YhaBridge\Link;

/** Where the bridge is and the key shared with it: the constants of wp-config.php, or else the settings screen. */
final class Config
{
    private const URL_OPTION = 'yha_bridge_url';
    private const KEY_OPTION = 'yha_bridge_link_key';
    private const SHORTEST_KEY_BYTES = 16;

    /** Null when it is missing or malformed. */
    public static function bridgeUrl(): ?string
    {
        return self::parseUrl((string) (self::urlIsConstant() ? YHA_BRIDGE_URL : get_option(self::URL_OPTION)));
    }

    /** The key's bytes; null when it is missing or malformed. */
    public static function key(): ?string
    {
        return self::parseKey((string) (self::keyIsConstant() ? YHA_LINK_KEY : get_option(self::KEY_OPTION)));
    }

    public static function urlIsConstant(): bool
    {
        return defined('YHA_BRIDGE_URL');
    }

    public static function keyIsConstant(): bool
    {
        return defined('YHA_LINK_KEY');
    }

    /**
     * Stores what is not null, or nothing: the error's data names the bad `field`, `url` or `key`.
     *
     * @param callable(array{url?: string, key?: string}): mixed $test Refuses the new values by giving an error.
     */
    public static function store(?string $url, ?string $key, callable $test): ?\WP_Error
    {
        if ($url !== null && self::parseUrl($url) === null) {
            $message = __('Enter the bridge\'s address, such as http://127.0.0.1:8787.', 'yha-bridge');
            return new \WP_Error('bad_bridge_url', $message, ['status' => 400, 'field' => 'url']);
        }
        if ($key !== null && self::parseKey($key) === null) {
            $message = __('Enter the whole of the bridge\'s YHA_LINK_KEY. It starts with whsec_.', 'yha-bridge');
            return new \WP_Error('bad_link_key', $message, ['status' => 400, 'field' => 'key']);
        }
        $pairing = array_filter(['url' => self::parseUrl($url ?? ''), 'key' => self::parseKey($key ?? '')]);
        $verdict = $test($pairing);
        if (is_wp_error($verdict)) {
            return $verdict;
        }
        foreach (array_filter([self::URL_OPTION => $url, self::KEY_OPTION => $key]) as $option => $value) {
            update_option($option, trim($value), false);
        }
        return null;
    }

    /** Stores a fresh key and gives it. It has only letters and digits after its prefix, so no host's form alters it. */
    public static function makeKey(): string
    {
        $key = 'whsec_' . bin2hex(random_bytes(24));
        update_option(self::KEY_OPTION, $key, false);
        return $key;
    }

    /** The site's identity. It has no scheme, so that a move to https needs no new pairing. */
    public static function home(): string
    {
        return untrailingslashit((string) preg_replace('#^https?://#i', '', (string) get_option('home')));
    }

    private static function parseUrl(string $text): ?string
    {
        $url = untrailingslashit(trim($text));
        return preg_match('#^https?://[^\s/?\#]+(/[^\s?\#]*)?$#i', $url) ? $url : null;
    }

    private static function parseKey(string $text): ?string
    {
        $bytes = preg_match('/^whsec_(\S+)$/', trim($text), $match) ? (string) base64_decode($match[1], true) : '';
        return strlen($bytes) >= self::SHORTEST_KEY_BYTES ? $bytes : null;
    }
}
