<?php

declare(strict_types=1);

namespace YhaBridge\Door;

Door::holdOutputIfAddressed();
// Before the theme loads and the request is routed: permalinks, REST restrictions and core's JSON parser play no part.
add_action('plugins_loaded', [Door::class, 'answerIfAddressed'], PHP_INT_MAX);
