<?php

declare(strict_types=1);

namespace YhaBridge\Keeping;

use YhaBridge\Hooks\Hook;

Hook::action('pre_post_update', [Publication::class, 'beforeSave']);
// One priority earlier, Guards\PublishGuard has undone a publication that is forbidden.
Hook::action('transition_post_status', [Publication::class, 'onSave'], PHP_INT_MIN + 2);
Hook::action('wp_after_insert_post', [Publication::class, 'afterRestSave']);

Hook::filter('pre_delete_post', [DeletionGuard::class, 'spare'], PHP_INT_MAX);
Hook::filter('rest_dispatch_request', [DeletionGuard::class, 'onRestRequest']);
Hook::action('admin_notices', [DeletionGuard::class, 'announceSpared']);
Hook::filter('removable_query_args', [DeletionGuard::class, 'forgetArgument']);
