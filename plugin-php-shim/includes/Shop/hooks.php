<?php

declare(strict_types=1);

namespace YhaBridge\Shop;

add_action('rest_api_init', [EventRoute::class, 'register']);
