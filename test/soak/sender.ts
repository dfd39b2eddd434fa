import { event, paragraphs, story, thinEvent } from '../support/agency/stories.ts';
import type { Rig } from '../support/rig.ts';
import { sleep, until } from '../support/wait.ts';
import { versionMark, type StoryFacts } from './facts.ts';
import type { PlannedEvent } from './plan.ts';

const RETRY_MS = 300;

function storyAt({ no, embargo }: StoryFacts, version: number) {
  return story({
    no,
    surum_no: version,
    baslik: `${no}: baraj gölünde doluluk yüzde ${40 + version}`,
    govde: paragraphs(
      `Son ölçümde su seviyesi ${100 + version} metre çıktı.`,
      'Ölçümler her sabah aynı noktadan yapılıyor.',
      versionMark(version),
    ),
    etiketler: ['baraj', `ölçüm ${version}`],
    ambargo: embargo === null ? null : new Date(embargo).toISOString(),
  });
}

function payloadFor({ agency }: Rig, { version, form }: PlannedEvent, facts: StoryFacts) {
  const type = version === null ? 'haber.iptal' : version === 1 ? 'haber.yeni' : 'haber.duzeltme';
  const item = storyAt(facts, version ?? 1);
  // The API has the newest version, whichever one a thin event names.
  const address = agency.serve(`/haberler/${facts.no}`, storyAt(facts, Math.max(facts.version, 1)));
  return form === 'thin' ? thinEvent(type, item, address) : event(type, item, { deneme: form === 'trial' });
}

/** Sends an event until it is acknowledged, as the agency does, and gives the number of tries. */
export async function sendEvent(rig: Rig, planned: PlannedEvent, facts: StoryFacts) {
  const isReal = planned.form !== 'trial';
  if (isReal) facts.version = Math.max(facts.version, planned.version ?? 0);
  const payload = payloadFor(rig, planned, facts);
  if (isReal && planned.route === 'door and feed') rig.agency.feed.add(payload);

  const options = { id: planned.webhookId, to: planned.route === 'bridge' ? rig.bridge : rig.site };
  let tries = 0;
  const tryOnce = async () => {
    if (tries++ > 0) await sleep(RETRY_MS);
    const status = await rig.deliver(payload, options).catch(() => null);
    if (status !== null && status !== 200 && status < 500) throw new Error(`A signed event got ${status}`);
    return status === 200;
  };
  await until(`${planned.webhookId} is acknowledged`, tryOnce, 300);

  if (isReal && planned.version === null) {
    facts.cancelled = true;
    facts.cancelledFirst ||= facts.version === 0;
  }
  return tries;
}
