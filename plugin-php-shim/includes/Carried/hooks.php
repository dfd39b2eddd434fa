<?php

declare(strict_types=1);

namespace YhaBridge\Carried;

use YhaBridge\Hooks\Hook;

Hook::action('rest_api_init', [LinkRoutes::class, 'register']);
Hook::action('rest_api_init', [Flags::class, 'registerRoutes']);
Hook::action('wp_after_insert_post', [Saves::class, 'afterSave']);
Hook::action('set_object_terms', [Saves::class, 'afterTermsSet']);
Hook::action('deleted_post', [Saves::class, 'afterDeletion']);
Hook::filter('display_post_states', [Flags::class, 'addToList']);
