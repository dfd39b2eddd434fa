<?php

declare(strict_types=1);

namespace YhaBridge\Link;

use YhaBridge\Hooks\Hook;

// phpcs:disable PSR1.Methods.CamelCapsMethodName -- Core names these methods.

/**
 * The REST server of a call from the bridge. Registering core's own routes takes a tenth of such a request, so it is
 * put off until something asks for them, as another plugin may do during a save.
 */
final class LeanServer extends \WP_REST_Server
{
    private const CORE_ROUTES_PRIORITY = 99;

    private bool $owesCoreRoutes = false;

    public function __construct()
    {
        parent::__construct();
        if (remove_action('rest_api_init', 'create_initial_rest_routes', self::CORE_ROUTES_PRIORITY)) {
            Hook::action('rest_api_init', $this->putOffCoreRoutes(...), self::CORE_ROUTES_PRIORITY);
        }
    }

    public function get_routes($route_namespace = '')
    {
        if ($route_namespace !== Routes::REST_NAMESPACE) {
            $this->registerCoreRoutes();
        }
        return parent::get_routes($route_namespace);
    }

    public function get_route_options($route)
    {
        $this->registerCoreRoutes();
        return parent::get_route_options($route);
    }

    private function putOffCoreRoutes(): void
    {
        $this->owesCoreRoutes = true;
        // It would ask for every route, to fill a header that the bridge does not read.
        remove_filter('rest_post_dispatch', 'rest_send_allow_header');
    }

    private function registerCoreRoutes(): void
    {
        if ($this->owesCoreRoutes) {
            $this->owesCoreRoutes = false;
            create_initial_rest_routes();
        }
    }
}
