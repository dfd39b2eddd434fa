import type { Alert, AlertKind } from '../../model/alert.ts';
import { wireOf } from '../../model/source.ts';

type Wording = [problem: string, fix: string];

const WORDING: Record<AlertKind, Wording> = {
  silent_wire: [
    'Nothing is arriving from the agency',
    'Look at the deliveries in the agency\'s panel, and run "yha-bridge doctor".',
  ],
  stuck_queue: ['The queue is stuck', 'Run "yha-bridge status" to see what it waits for.'],
  cancellation_not_applied: [
    'A cancellation has not been applied',
    'The story may still be public. Trash its post, then run "yha-bridge doctor".',
  ],
  stale_page: [
    'A cache still shows a story that was withdrawn or corrected',
    'Purge its address in the cache or CDN, and see docs/caches.md for how to connect that cache.',
  ],
  embargo_overdue: [
    'A story is still unpublished after its embargo',
    'Run "yha-bridge story" with its number to see what holds it.',
  ],
  failed_stories: ['A story has failed', 'Mend the cause, then run "yha-bridge replay --failed".'],
  misread_stories: [
    'Several stories in a row are held because of one field',
    'Open YHA > Set-up in WordPress, and map that field or mark it as harmless.',
  ],
  bad_signatures: [
    "The agency's deliveries are being refused",
    "Compare YHA_WEBHOOK_SIRRI with the secret in the agency's panel, and check the bridge's clock.",
  ],
  site_unreachable: [
    'The bridge cannot reach WordPress',
    'Stories are kept meanwhile. Run "yha-bridge doctor".',
  ],
  cannot_store: ['The bridge cannot store deliveries', 'Check the free space and locks of YHA_DATA_DIR.'],
  shop_webhook_disabled: [
    'WooCommerce has disabled a webhook',
    'Set it to Active under WooCommerce > Settings > Advanced > Webhooks.',
  ],
  source_failing: ['A source is failing', 'Run "yha-bridge status" to see its last error.'],
  source_quiet: ['A source has gone quiet', 'Ask the sender whether it is still sending.'],
  source_gap: ['Stories of a source may have been missed', "Look for them in the agency's own panel."],
};

const SHOP_SIGNATURES: Wording = [
  "WooCommerce's deliveries are being refused",
  "Compare WC_WEBHOOK_SECRET with the webhook's secret now: seven failures in a row disable the webhook.",
];

/** It quotes neither the agency nor the site, since chat services read markup and mentions in a message. */
export function describeAlert({ kind, source }: Alert, state: 'failing' | 'recovered'): string {
  const [problem, fix] =
    kind === 'bad_signatures' && source === 'woocommerce' ? SHOP_SIGNATURES : WORDING[kind];
  const wire = source && wireOf(source);
  const named = wire ? `${problem}: ${wire}` : problem;
  return state === 'failing' ? `${named}. ${fix}` : `Resolved: ${named}.`;
}
