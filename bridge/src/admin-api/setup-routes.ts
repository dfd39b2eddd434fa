import { DOCTOR_ID_PREFIX } from '../model/delivery.ts';
import { toFailure } from '../model/errors.ts';
import { instant, instantOrNull } from '../model/instant.ts';
import type { SetupStatus, SETUP_ROUTES } from '../protocol/admin/setup.ts';
import type { Store } from '../store/store.ts';
import type { JournalLoop } from '../stories/journal.ts';
import type { Site } from '../wordpress/site.ts';
import type { Handlers } from './route.ts';

/** The agency's audit sends bad requests on purpose. A refusal this close to an audit is counted as one of them. */
const AUDIT_MS = 60_000;

function lastAudit(store: Store): SetupStatus['audit'] {
  const audits = store.deliveryLog.lastAudits(4);
  const at = audits[0]?.receivedAt;
  if (at === undefined) return null;
  const refused = store.refusals.reasonsBetween(at - AUDIT_MS, at + AUDIT_MS);
  return {
    at: instant(at),
    brokenSignature: refused.includes('bad_signature'),
    oldTimestamp: refused.includes('clock_skew'),
    repeatedId: audits.some(({ receivedAt, repeats }) => receivedAt > at - AUDIT_MS && repeats > 0),
  };
}

function status(store: Store, site: Site): SetupStatus {
  const accepted = store.deliveryLog.lastWebhook();
  const quietUntil = (accepted?.receivedAt ?? 0) + (accepted?.purpose === 'audit' ? AUDIT_MS : 0);
  const refusal = store.refusals
    .recent()
    .find(
      ({ source, at, webhookId }) =>
        source === 'webhook' && at > quietUntil && !webhookId?.startsWith(DOCTOR_ID_PREFIX),
    );
  const outage = store.facts.get('siteOutage');
  return {
    link: {
      reachedAt: instantOrNull(site.lastAnswerAt),
      failure: outage && toFailure(outage),
    },
    lastAcceptedAt: instantOrNull(accepted?.receivedAt),
    lastRefusal: refusal ? { at: instant(refusal.at), reason: refusal.reason } : null,
    pingAt: instantOrNull(store.deliveryLog.lastPing()?.receivedAt),
    audit: lastAudit(store),
    trialAt: instantOrNull(store.deliveryLog.lastTrial()?.receivedAt),
    hasPost: store.storyList.anyReachedEditors(),
    profileConfirmed: store.settings.read().profileConfirmed,
  };
}

export const setupRoutes = (
  store: Store,
  site: Site,
  journal: JournalLoop,
): Handlers<typeof SETUP_ROUTES> => ({
  'setup/status'() {
    // An idle bridge seldom calls the site, and the person on this screen wants to know whether it can now.
    journal.nudge();
    return status(store, site);
  },
});
