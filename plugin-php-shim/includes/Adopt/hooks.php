<?php

declare(strict_types=1);

namespace YhaBridge\Adopt;

add_action('rest_api_init', [AdoptRoutes::class, 'register']);
