/** The four requests of the agency's "Alıcıyı denetle". */
import { randomBytes, randomUUID } from 'node:crypto';
import { clock } from '../../model/clock.ts';
import { DOCTOR_ID_PREFIX } from '../../model/delivery.ts';
import { BridgeError } from '../../model/errors.ts';
import type { Finding } from '../../model/upkeep.ts';
import { auditPayload } from '../../sources/yha/envelope.ts';
import { webhookKeysOf } from '../../sources/yha/source.ts';
import { deliver, doorUrl, signAsAgency } from '../webhook-sender.ts';
import { type Check, type Examination, failed, ok, remark, skipped, warning } from './check.ts';
import { NEEDS_WORDPRESS } from './site.ts';

const TEN_MINUTES_MS = 600_000;

export const checkDoor: Check = async (examination) => {
  const { config, agency, site, door } = examination;
  const [key] = webhookKeysOf(agency) ?? [];
  if (!key) return skipped('YHA has no webhook secret.');
  const url = door ?? site?.webhookUrl;
  if (!url) return NEEDS_WORDPRESS;
  try {
    return await runAudit(examination, url, key);
  } catch (thrown) {
    const { code, message: detail } = BridgeError.from(thrown);
    if (code !== 'door_unreachable') throw thrown;
    const inner = doorUrl(config.wordpressUrl);
    if (door || inner === url)
      return failed(
        "{url} did not answer. Check the address's DNS, certificate and firewall.",
        { url },
        { detail },
      );
    // From a container, or behind NAT, a site's public address is often out of reach.
    const throughWpUrl = await runAudit(examination, inner, key);
    if (throughWpUrl.status === 'failed') return throughWpUrl;
    return warning(
      "{url} did not answer, but the audit passes through WP_URL. If the agency's own fails, check the address's DNS, certificate and firewall.",
      { url },
      { detail },
    );
  }
};

async function runAudit({ withStore }: Examination, url: string, key: Buffer): Promise<Finding> {
  const body = auditPayload(new Date(clock.now()));
  const newId = () => DOCTOR_ID_PREFIX + randomUUID();
  const id = newId();
  const requests = [
    ['a good signature', 'stored', signAsAgency(key, id, body)],
    ['a broken signature', 'bad_signature', signAsAgency(randomBytes(32), newId(), body)],
    ['an old timestamp', 'clock_skew', signAsAgency(key, newId(), body, clock.now() - TEN_MINUTES_MS)],
    ['a repeated id', 'duplicate', signAsAgency(key, id, body)],
  ] as const;

  for (const [name, expected, webhook] of requests) {
    const { verdict, text } = await deliver(url, webhook);
    if (verdict !== expected) return wrongAnswer(url, verdict, `It answered ${name} with ${text}`);
  }
  if (!(await withStore((store) => store.deliveries.findByWebhookId(id)))) {
    return failed("{url} leads to another bridge than this one. Correct the bridge's address in WordPress.", {
      url,
    });
  }
  const passed = ok('All four requests were answered rightly at {url}', { url });
  if (url.startsWith('https:')) return passed;
  return { status: 'warning', remarks: [...passed.remarks, remark('The agency needs an https address.')] };
}

function wrongAnswer(url: string, verdict: string | null, detail: string): Finding {
  if (verdict === null)
    return failed(
      'What is sent to {url} does not reach the bridge. Check that the bridge runs, and that no redirect, firewall or cache stands in the way.',
      { url },
      { detail },
    );
  if (verdict === 'cannot_store')
    return failed(
      'The bridge cannot store deliveries. Check the free space and the permissions of its data folder.',
      {},
      { detail },
    );
  return failed(
    '{url} gave a wrong answer. Restart the bridge if YHA_WEBHOOK_SIRRI has changed, and let no proxy or cache alter this route.',
    { url },
    { detail },
  );
}
