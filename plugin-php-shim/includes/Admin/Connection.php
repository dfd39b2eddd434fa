<?php

declare(strict_types=1);

namespace YhaBridge\Admin;

use YhaBridge\Link\Bridge;
use YhaBridge\Link\Config;

/** The pairing form. A link key comes out only in the reply to the call that makes it. */
final class Connection
{
    /** @return array<string, mixed> */
    public static function read(): array
    {
        return [
            'bridgeUrl' => Config::bridgeUrl() ?? '',
            'hasKey' => Config::key() !== null,
            'fixed' => ['bridgeUrl' => Config::urlIsConstant(), 'linkKey' => Config::keyIsConstant()],
            'siteUrl' => home_url(),
            'webhookUrl' => rest_url('yha-haber/v1/bildirim'),
        ];
    }

    /**
     * A key that is there may be in a bridge's hands already, so it is replaced only by someone who knows of it.
     *
     * @param array{replace?: bool} $payload
     * @return array{linkKey: ?string}
     */
    public static function makeKey(array $payload): array
    {
        $isFree = Config::key() === null || ($payload['replace'] ?? false);
        return ['linkKey' => $isFree && !Config::keyIsConstant() ? Config::makeKey() : null];
    }

    /**
     * @param array{bridgeUrl?: string, linkKey?: string} $payload
     * @return array<string, mixed>|\WP_Error
     */
    public static function save(array $payload): array|\WP_Error
    {
        $typedKey = $payload['linkKey'] ?? '';
        $keepsKey = Config::keyIsConstant() || ($typedKey === '' && Config::key() !== null);
        $url = Config::urlIsConstant() ? null : $payload['bridgeUrl'] ?? null;
        return Config::store($url, $keepsKey ? null : $typedKey, self::refusal(...)) ?? self::read();
    }

    /**
     * Only a bridge that answers and takes the key is saved.
     *
     * @param array{url?: string, key?: string} $pairing
     */
    private static function refusal(array $pairing): ?\WP_Error
    {
        $call = static fn (): mixed => Bridge::call('admin/health', pairing: $pairing);
        $reply = SubPath::reach($pairing['url'] ?? Config::bridgeUrl() ?? '', $call);
        if (!is_wp_error($reply)) {
            return null;
        }
        // "yha-bridge relink" needs the site to have the key already, so a first pairing may be with such a bridge.
        $isFirst = Config::bridgeUrl() === null || Config::key() === null;
        return $isFirst && $reply->get_error_code() === 'site_mismatch' ? null : $reply;
    }
}
