<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use YhaBridge\Hooks\Hook;

/** Spares a call from the bridge what core prepares for pages and editors at the start of every request. */
final class LeanStart
{
    public static function apply(): void
    {
        Hook::filter('wp_rest_server_class', self::chooseServer(...), PHP_INT_MAX);
        // Core's answer for a REST request is no as well, but it registers each block's styles before it knows of one.
        Hook::filter('should_load_separate_core_block_assets', '__return_false', PHP_INT_MAX);
        if (remove_action('init', '_register_theme_block_patterns')) {
            Hook::filter('render_block_data', self::registerPatternsFor(...), PHP_INT_MIN);
        }
    }

    /** Another plugin's server is left in place. */
    private static function chooseServer(string $class): string
    {
        return $class === \WP_REST_Server::class ? LeanServer::class : $class;
    }

    /**
     * A plugin may render a post during its save. Core skips the patterns that it has registered before.
     *
     * @param array<string, mixed> $block
     * @return array<string, mixed>
     */
    private static function registerPatternsFor(array $block): array
    {
        if (($block['blockName'] ?? null) === 'core/pattern') {
            _register_theme_block_patterns();
        }
        return $block;
    }
}
