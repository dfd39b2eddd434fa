<?php

declare(strict_types=1);

namespace YhaBridge\Door;

use YhaBridge\Hooks\Hook;

Door::holdOutputIfAddressed();
// The door answers before the request is routed, so permalinks, REST restrictions and core's JSON parser play no
// part.
Hook::action('plugins_loaded', [Door::class, 'answerIfAddressed'], PHP_INT_MAX);
