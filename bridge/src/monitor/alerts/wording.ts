/**
 * The only wording of the bridge's alerts: for the log, the commands and the webhook, and for the plugin's mail and
 * notices. The plugin translates these sentences, so each needs its line in a `.po` file.
 */
import { type Alert, alertKey, type AlertKind, type AlertWording } from '../../model/alert.ts';
import { sourceOf } from '../../model/source.ts';

/** By kind, or by key where one source needs other words. */
export const ALERT_WORDING: Record<AlertKind, AlertWording> & Record<string, AlertWording> = {
  silent_wire: {
    problem: 'Nothing is arriving from the agency',
    fix: 'Look at the deliveries in the agency\'s panel, and open the Upkeep screen or run "yha-bridge doctor".',
  },
  stuck_queue: {
    problem: 'The queue is stuck',
    fix: 'Open the Upkeep screen, or run "yha-bridge status", to see what it waits for.',
  },
  cancellation_not_applied: {
    problem: 'A cancellation has not been applied',
    fix: 'The story may still be public. Move its post to the trash.',
  },
  notice_in_words: {
    problem: 'The agency has cancelled or corrected a story in words',
    fix: 'Read its notice under "Needs attention" on the news desk, and decide.',
  },
  stale_page: {
    problem: 'A cache still shows a story that was withdrawn or corrected',
    fix: 'Purge its address in the cache or CDN.',
  },
  embargo_overdue: {
    problem: 'A story is still unpublished after its embargo',
    fix: 'Open the story on the news desk. Its history says what holds it.',
  },
  failed_stories: {
    problem: 'A story has failed',
    fix: 'Open the story on the news desk, and press "Try again".',
  },
  misread_stories: {
    problem: 'Several stories in a row are held because of one field',
    fix: 'An administrator can map that field, or mark it as harmless, on the Set-up screen.',
  },
  bad_signatures: {
    problem: "The agency's deliveries are being refused",
    fix: "Compare the webhook secret (on the Sources screen, or YHA_WEBHOOK_SIRRI) with the agency's panel, and check the bridge's clock.",
  },
  'bad_signatures:woocommerce': {
    problem: "WooCommerce's deliveries are being refused",
    fix: 'Check WC_WEBHOOK_SECRET now: seven failures in a row disable the webhook.',
  },
  site_unreachable: {
    problem: 'The bridge cannot reach WordPress',
    fix: 'Stories are kept meanwhile. Open the Upkeep screen, or run "yha-bridge doctor".',
  },
  cannot_store: {
    problem: 'The bridge cannot store deliveries',
    fix: 'Check the free space and locks of YHA_DATA_DIR.',
  },
  backup_failing: {
    problem: 'The bridge cannot make its daily backup',
    fix: 'The Upkeep screen has the cause. The backup is tried again every hour.',
  },
  restore_waiting: {
    problem: 'A backup is waiting to be restored',
    fix: 'Restart the bridge to restore it, or delete restore.sqlite from its data folder. If a restart leaves it there, the Upkeep screen says why.',
  },
  shop_webhook_disabled: {
    problem: 'WooCommerce has disabled a webhook',
    fix: 'Set it to Active under WooCommerce > Settings > Advanced > Webhooks.',
  },
  telegram_failing: {
    problem: 'Notifications are not reaching Telegram',
    fix: 'Check YHA_TELEGRAM_BOT_TOKEN and YHA_TELEGRAM_CHAT_ID, and that the bot may write in the chat. This ends when a notification gets through.',
  },
  notify_webhook_failing: {
    problem: 'Notifications are not reaching their webhook',
    fix: 'Check YHA_NOTIFY_WEBHOOK_URL. This ends when a notification gets through.',
  },
  source_failing: {
    problem: 'The source {source} is failing',
    fix: 'Its last error is on the Sources screen.',
  },
  source_quiet: {
    problem: 'The source {source} has gone quiet',
    fix: 'Ask the sender whether it is still sending.',
  },
  source_gap: {
    problem: 'Stories from {source} may have been missed',
    fix: "Look for them in the agency's own panel.",
  },
};

export function wordingOf(alert: Alert): AlertWording {
  return ALERT_WORDING[alertKey(alert)] ?? ALERT_WORDING[alert.kind];
}

/** A source is named by its id, since chat services would read markup and mentions in free text. */
export function describeAlert(alert: Alert, state: 'failing' | 'recovered'): string {
  const { problem, fix } = wordingOf(alert);
  const named = problem.replace('{source}', alert.source ? sourceOf(alert.source) : '');
  return state === 'failing' ? `${named}. ${fix}` : `Resolved: ${named}.`;
}
