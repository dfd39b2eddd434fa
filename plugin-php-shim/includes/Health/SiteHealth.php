<?php

declare(strict_types=1);

namespace YhaBridge\Health;

use YhaBridge\Admin\Causes;
use YhaBridge\Admin\Screen;
use YhaBridge\Link\Bridge;

use const YhaBridge\VERSION;

/** The tests under Tools > Site Health. Those that call the bridge run after the page has loaded. */
final class SiteHealth
{
    public static function registerRoute(): void
    {
        foreach (self::testsOfTheBridge() as $name => $test) {
            register_rest_route('yha-haber/v1', "/health/$name", [
                'methods' => 'GET',
                'permission_callback' => static fn (): bool => current_user_can('view_site_health_checks'),
                'callback' => $test,
                'show_in_index' => false,
            ]);
        }
    }

    /**
     * @param array<string, array<string, mixed>> $tests
     * @return array<string, array<string, mixed>>
     */
    public static function addTests(array $tests): array
    {
        $tests['direct']['yha_bridge_watch'] = ['label' => 'YHA Bridge', 'test' => self::watch(...)];
        foreach (self::testsOfTheBridge() as $name => $test) {
            $tests['async']["yha_bridge_$name"] = [
                'label' => 'YHA Bridge',
                'test' => rest_url("yha-haber/v1/health/$name"),
                'has_rest' => true,
                'async_direct_test' => $test,
            ];
        }
        return $tests;
    }

    /** @return array<string, \Closure> */
    private static function testsOfTheBridge(): array
    {
        return ['link' => self::link(...), 'wire' => self::wire(...), 'awake' => self::awake(...)];
    }

    /** @return array<string, mixed> */
    private static function link(): array
    {
        $health = Bridge::call('admin/health', [], Watch::TIMEOUT_SECONDS);
        if (is_wp_error($health)) {
            $label = __('WordPress cannot reach the bridge', 'yha-bridge');
            $advice = self::paragraph(Causes::explain((string) $health->get_error_code()) ?? '');
            return self::result('link', 'critical', $label, $advice . Notice::technical($health->get_error_message()));
        }
        /* translators: 1: the plugin's version, 2: the bridge's */
        $versions = __('The plugin is at version %1$s and the bridge at %2$s.', 'yha-bridge');
        $versions = self::paragraph(sprintf($versions, VERSION, $health->version));
        [$status, $label] = match (version_compare(VERSION, $health->version)) {
            -1 => ['recommended', __('Upgrade the YHA Bridge plugin: it is older than the bridge', 'yha-bridge')],
            1 => ['recommended', __('Upgrade the bridge: it is older than the YHA Bridge plugin', 'yha-bridge')],
            0 => ['good', __('WordPress can reach the bridge', 'yha-bridge')],
        };
        return self::result('link', $status, $label, $versions);
    }

    /** @return array<string, mixed> */
    private static function wire(): array
    {
        $health = Bridge::call('admin/health', [], Watch::TIMEOUT_SECONDS);
        if (is_wp_error($health)) {
            $advice = self::paragraph(__('It is known only while the bridge answers.', 'yha-bridge'));
            return self::result('wire', 'recommended', __('The news wire\'s state is unknown', 'yha-bridge'), $advice);
        }
        $alerts = array_map(static fn (array $fields): Alert => new Alert($fields), Alert::openBeside($health));
        if ($alerts !== []) {
            $label = __('The news wire needs attention', 'yha-bridge');
            $describe = static fn (Alert $alert): string
                => '<h4>' . esc_html($alert->problem()) . '</h4>' . Notice::advice($alert);
            return self::result('wire', 'critical', $label, implode('', array_map($describe, $alerts)));
        }
        $scope = __('The bridge watches deliveries, its queue, cancellations and embargoes.', 'yha-bridge');
        return self::result('wire', 'good', __('The news wire has no alerts', 'yha-bridge'), self::paragraph($scope));
    }

    /** @return array<string, mixed> */
    private static function awake(): array
    {
        $health = Bridge::call('admin/health', [], Watch::TIMEOUT_SECONDS);
        if (is_wp_error($health)) {
            $label = __('It is unknown whether the bridge has slept', 'yha-bridge');
            $advice = self::paragraph(__('It is known only while the bridge answers.', 'yha-bridge'));
            return self::result('awake', 'recommended', $label, $advice);
        }
        if ($health->sleeps !== []) {
            $label = __('The bridge has slept through a poll or a release', 'yha-bridge');
            return self::result('awake', 'recommended', $label, Sleeps::describe($health->sleeps));
        }
        $label = __('The bridge has been awake for its work', 'yha-bridge');
        $scope = __('In the last 24 hours it has slept through no poll and no scheduled story.', 'yha-bridge');
        return self::result('awake', 'good', $label, self::paragraph($scope));
    }

    /** @return array<string, mixed> */
    private static function watch(): array
    {
        $reason = __('WP-Cron checks the bridge every minute. Without it, no mail says that it stopped.', 'yha-bridge');
        [$status, $label] = Watch::isLate()
            ? ['recommended', __('The bridge is not being watched, as WP-Cron is not running', 'yha-bridge')]
            : ['good', __('The bridge is being watched', 'yha-bridge')];
        return self::result('watch', $status, $label, self::paragraph($reason));
    }

    /** @return array<string, mixed> */
    private static function result(string $name, string $status, string $label, string $description): array
    {
        $screen = $name === 'link' ? Screen::Setup : Screen::Stories;
        return [
            'test' => "yha_bridge_$name",
            'status' => $status,
            'label' => $label,
            'description' => $description,
            'badge' => ['label' => 'YHA Bridge', 'color' => 'blue'],
            'actions' => sprintf('<p><a href="%s">%s</a></p>', esc_url($screen->url()), esc_html($screen->title())),
        ];
    }

    private static function paragraph(string $text): string
    {
        return '<p>' . esc_html($text) . '</p>';
    }
}
