<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use YhaBridge\Hooks\Hook;

/** Spares a call from the bridge what core prepares for pages and editors at the start of every request. */
final class LeanStart
{
    /** Core's steps on `init` that only a rendered block needs, each with its priority. */
    private const FOR_RENDERING = [
        ['_register_theme_block_patterns', 10],
        ['_wp_register_default_icons', 10],
        [[\WP_Block_Supports::class, 'init'], 22],
    ];

    /** @var list<callable> */
    private static array $putOff = [];

    public static function apply(): void
    {
        Hook::filter('wp_rest_server_class', self::chooseServer(...), PHP_INT_MAX);
        // Core's answer for a REST request is no as well, but it registers each block's styles before it knows of one.
        Hook::filter('should_load_separate_core_block_assets', '__return_false', PHP_INT_MAX);
        foreach (self::FOR_RENDERING as [$step, $priority]) {
            if (remove_action('init', $step, $priority)) {
                self::$putOff[] = $step;
            }
        }
        Hook::filter('render_block_data', self::prepareRendering(...), PHP_INT_MIN);
    }

    /** Another plugin's server is left in place. */
    private static function chooseServer(string $class): string
    {
        return $class === \WP_REST_Server::class ? LeanServer::class : $class;
    }

    /** A plugin may render a post during its save. The steps run once, so they wait until every block is registered. */
    private static function prepareRendering(mixed $block): mixed
    {
        foreach (did_action('wp_loaded') ? array_splice(self::$putOff, 0) : [] as $step) {
            $step();
        }
        return $block;
    }
}
