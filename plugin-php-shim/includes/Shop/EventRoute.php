<?php

declare(strict_types=1);

namespace YhaBridge\Shop;

use YhaBridge\Link\Routes;

/** `ShopRoutes` in bridge/src/model/shop.ts. */
final class EventRoute
{
    public static function register(): void
    {
        $requires = ['topic' => 'string', 'json' => 'string'];
        Routes::add('shop/event', self::announce(...), writes: false, requires: $requires);
    }

    /**
     * @param array{topic: string, json: string} $event
     * @return array{crash: ?string}
     */
    private static function announce(array $event): array
    {
        // Anything that a listener prints would spoil the reply, and have the event sent again.
        ob_start(static fn (): string => '');
        try {
            $payload = json_decode($event['json'], true, flags: JSON_THROW_ON_ERROR);
            do_action('yha_bridge_woocommerce_event', $event['topic'], $payload);
            return ['crash' => null];
        } catch (\Throwable $crash) {
            $place = str_replace(ABSPATH, '', $crash->getFile()) . ':' . $crash->getLine();
            return ['crash' => $crash::class . " at $place: " . mb_substr($crash->getMessage(), 0, 500)];
        } finally {
            ob_end_clean();
        }
    }
}
