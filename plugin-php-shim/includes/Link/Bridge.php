<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use YhaBridge\Ledger\Journal;

/** Calls to the bridge's admin API. */
final class Bridge
{
    private static bool $wantsNudge = false;

    /**
     * Calls as the current user. Objects in the result are `stdClass`, so that `{}` stays `{}` when it is passed on.
     *
     * @param string $route As it is signed, such as `admin/stories/list`.
     * @param array<string, mixed> $payload
     * @param array{url?: string, key?: string} $pairing To try in the place of what is saved.
     * @return mixed The result, or a WP_Error whose data has a `status`.
     */
    public static function call(string $route, array $payload = [], float $timeout = 10, array $pairing = []): mixed
    {
        $pairing += self::pairing();
        $response = self::send($pairing, $route, $payload, ['timeout' => $timeout]);
        if (is_wp_error($response)) {
            return $response;
        }
        $status = (int) wp_remote_retrieve_response_code($response);
        $reply = json_decode(wp_remote_retrieve_body($response));
        if (!isset($reply->yhaBridge)) {
            /* translators: 1: an address, 2: an HTTP status */
            $message = __('%1$s answered with status %2$d, but it is not the bridge. Check the address.', 'yha-bridge');
            return new \WP_Error('not_the_bridge', sprintf($message, $pairing['url'], $status), ['status' => 502]);
        }
        if ($reply->yhaBridge !== Signature::PROTOCOL) {
            return self::mismatch((int) $reply->yhaBridge);
        }
        return isset($reply->error) ? self::refusal($reply->error, $status) : $reply->result ?? null;
    }

    public static function nudgeAtEnd(): void
    {
        self::$wantsNudge = true;
    }

    /**
     * Tells the bridge that it has something to read. The bridge answers before it calls back, so a full PHP pool
     * cannot deadlock. It also looks on its own once a minute, which makes up for a failure.
     */
    public static function nudge(): void
    {
        if (!self::$wantsNudge && !Journal::hasGrown()) {
            return;
        }
        // Even a call that does not block waits for the answer, so the person's reply goes first where PHP allows it.
        foreach (array_filter(['fastcgi_finish_request', 'litespeed_finish_request'], function_exists(...)) as $end) {
            $end();
        }
        self::send(self::pairing(), 'admin/nudge', [], ['timeout' => 1, 'blocking' => false]);
    }

    /** @return array{url: ?string, key: ?string} */
    private static function pairing(): array
    {
        return ['url' => Config::bridgeUrl(), 'key' => Config::key()];
    }

    /**
     * @param array{url: ?string, key: ?string} $pairing
     * @param array<string, mixed> $payload
     * @param array<string, mixed> $options
     * @return array<string, mixed>|\WP_Error
     */
    private static function send(array $pairing, string $route, array $payload, array $options): array|\WP_Error
    {
        ['url' => $url, 'key' => $key] = $pairing;
        if ($url === null || $key === null) {
            $message = __('The bridge\'s address or the link key is missing. Finish the set-up first.', 'yha-bridge');
            return new \WP_Error('not_configured', $message, ['status' => 503]);
        }
        $body = (string) wp_json_encode(['user' => self::user(), 'payload' => (object) $payload]);
        $response = wp_remote_post("$url/$route", $options + [
            'headers' => ['content-type' => 'application/json'] + Signature::headers($key, $route, $body),
            'body' => $body,
            'redirection' => 0,
        ]);
        if (is_wp_error($response)) {
            /* translators: 1: an address, 2: a network error */
            $message = __('The bridge at %1$s does not answer (%2$s). Check that it is running.', 'yha-bridge');
            $message = sprintf($message, $url, $response->get_error_message());
            return new \WP_Error('bridge_unreachable', $message, ['status' => 503]);
        }
        return $response;
    }

    /** @return ?array{id: int, name: string, administrator: bool, readsOnly: bool} */
    private static function user(): ?array
    {
        $user = wp_get_current_user();
        return !$user->exists() ? null : [
            'id' => $user->ID,
            'name' => $user->display_name,
            'administrator' => $user->has_cap('manage_options'),
            'readsOnly' => !$user->has_cap('edit_others_posts'),
        ];
    }

    private static function refusal(\stdClass $error, int $status): \WP_Error
    {
        $linkFault = match ($error->code) {
            'bad_signature' => __('The bridge has a different link key. Give both the same one.', 'yha-bridge'),
            'clock_skew' => __('The clocks of WordPress and the bridge differ. Set both by NTP.', 'yha-bridge'),
            'site_mismatch' => __(
                'The bridge is paired with another site. If this site has moved, run "yha-bridge relink".',
                'yha-bridge',
            ),
            default => null,
        };
        // A 401 passed on to the browser would read as the user's own session having ended.
        $status = $linkFault === null && $status >= 400 ? $status : 502;
        return new \WP_Error($error->code, $linkFault ?? $error->message, ['status' => $status]);
    }

    private static function mismatch(int $protocol): \WP_Error
    {
        [$code, $message] = $protocol < Signature::PROTOCOL
            ? ['older_bridge', __('The bridge is older than the plugin, so stories wait.', 'yha-bridge')]
            : ['older_plugin', __('The plugin is older than the bridge, so stories wait.', 'yha-bridge')];
        return new \WP_Error($code, $message, ['status' => 502]);
    }
}
