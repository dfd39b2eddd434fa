<?php

declare(strict_types=1);

namespace YhaBridge\OtherPlugins;

use YhaBridge\Hooks\Hook;

Hook::action('post_updated', [OneSignal::class, 'onUpdate']);
Hook::action('yha_bridge_withdraw_push', [OneSignal::class, 'withdraw']);
Hook::action('yha_bridge_schedule_push', [OneSignal::class, 'scheduleAgain']);
Hook::action('transition_post_status', [Sitemaps::class, 'onSave']);
Hook::action('yha_bridge_before_media_change', [OffloadMedia::class, 'noteFiles']);
// It comes after the check of the bridge, which a slow bucket must not delay.
Hook::action('yha_bridge_watch', [LeftInBucket::class, 'deleteAgain'], 11);
Hook::filter('site_status_tests', [WpTelegram::class, 'addHealthTest']);
