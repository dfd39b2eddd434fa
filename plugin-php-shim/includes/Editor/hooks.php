<?php

declare(strict_types=1);

namespace YhaBridge\Editor;

use YhaBridge\Changes\TextFields;
use YhaBridge\Hooks\Hook;
use YhaBridge\Link\Routes as LinkRoutes;
use YhaBridge\Hooks\PostData;

// A call from the bridge has no use for the screens' routes.
if (!LinkRoutes::areAddressed()) {
    Hook::action('rest_api_init', [Routes::class, 'register']);
}

Hook::action('rest_api_init', [SeenToken::class, 'registerRestField']);
Hook::filter('rest_request_before_callbacks', [SeenToken::class, 'noteRestRequest']);
PostData::filter([MergedSave::class, 'merge'], 5);
Hook::action('post_updated', [MergedSave::class, 'record'], 0);
Hook::action('post_updated', [Autosaves::class, 'keepOnOffer']);
Hook::action('save_post_revision', [Autosaves::class, 'keepNewer']);

Hook::action('rest_api_init', [SeenTerms::class, 'registerRestField']);
Hook::filter('rest_request_before_callbacks', [SeenTerms::class, 'noteRestRequest']);
Hook::action('add_inline_data', [SeenTerms::class, 'printField']);
Hook::action('admin_print_scripts-edit.php', [SeenTerms::class, 'addToQuickEdit']);
Hook::action('set_object_terms', [SeenTerms::class, 'onTermsSet']);

Hook::action('added_post_meta', [TextFields::class, 'onChange']);
Hook::action('updated_post_meta', [TextFields::class, 'onChange']);
Hook::action('deleted_post_meta', [TextFields::class, 'onChange']);

Hook::action('admin_enqueue_scripts', [Screens::class, 'enqueue']);
Hook::action('admin_enqueue_scripts', [CarrierScreens::class, 'enqueue']);
Hook::action('add_meta_boxes', [Screens::class, 'addMetaBox']);
Hook::filter('redirect_post_location', [Screens::class, 'flagMergedSave']);
Hook::filter('removable_query_args', [Screens::class, 'forgetFlag']);
Hook::action('admin_notices', [Screens::class, 'announceMergedSave']);

Hook::action('admin_menu', [RecordPage::class, 'register']);
Hook::action('load-post.php', [RecordPage::class, 'openInsteadOfEditor']);
Hook::filter('post_row_actions', [RecordPage::class, 'addRowAction']);
Hook::filter('page_row_actions', [RecordPage::class, 'addRowAction']);
Hook::action('yha_bridge_story_cancelled', [CancellationNews::class, 'onCancelled']);
Hook::action('yha_bridge_mail_cancellation', [CancellationNews::class, 'mail']);
Hook::action('admin_notices', [CancellationNews::class, 'showNotices']);
