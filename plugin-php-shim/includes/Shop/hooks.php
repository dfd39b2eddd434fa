<?php

declare(strict_types=1);

namespace YhaBridge\Shop;

use YhaBridge\Hooks\Hook;

Hook::action('rest_api_init', [EventRoute::class, 'register']);
