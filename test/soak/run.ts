import type { StoryDetail, StoryRow } from '../../bridge/src/protocol/admin.ts';
import { deskOf } from '../support/desk.ts';
import { WORKING_TREE } from '../support/paths.ts';
import { startRig, type Rig } from '../support/rig.ts';
import { installPlugin, switchPlugin } from '../support/site/plugin.ts';
import { sleep } from '../support/wait.ts';
import { listSources } from '../support/wires/sources.ts';
import { check } from './checker.ts';
import { Editor } from './editor.ts';
import { Facts, type StoryFacts, versionMark } from './facts.ts';
import { FEED, startFeed } from './feed.ts';
import type { Fault, Step } from './plan.ts';
import { sendEvent, WIRE, wireStoryOf, type SoakRig } from './sender.ts';
import { installWitness, readSite } from './witness.ts';

const ACTORS = 4;
const FAULT_MS = 3000;
/** The agency pauses at this backlog, or every story would be written once, at the end, with no editor near. */
const BACKLOG = 8;
const LONGEST_PAUSE_MS = 10_000;
const LONGEST_EMBARGO_WAIT_MS = 60_000;
const RELEASE_MS = 3000;
/** A file is read once it has stopped growing. */
const FOLDER_MS = 5000;
const DRAIN_SECONDS = 300;

const FAULTS: Record<Fault, (rig: Rig, count: (what: string) => void, editor: Editor) => Promise<unknown>> = {
  'kill bridge': ({ bridge }) => bridge.restart(),
  'kill PHP-FPM': ({ site }) => site.restart('php'),
  'kill MariaDB': ({ site }) => site.restart('database'),
  'deactivate plugin': ({ site }, _count, editor) =>
    editor.stepAwayFor(async () => {
      await switchPlugin(site, 'off');
      await sleep(FAULT_MS);
      await site.visitor.get('/wp-cron.php');
      await switchPlugin(site, 'on');
    }),
  // The plugin goes first, so that the old bridge works with the new plugin for a while.
  upgrade: ({ site, bridge }, _count, editor) =>
    editor.stepAwayFor(async () => {
      await site.restart('php', () => installPlugin(site.root, WORKING_TREE));
      await sleep(FAULT_MS);
      bridge.product = WORKING_TREE;
      await bridge.restart();
    }),
  async 'drop replies'({ proxy }, count) {
    proxy.dropsReply = ({ route }) => {
      if (route === 'link/ping') return false;
      count('replies dropped');
      return true;
    };
    await sleep(FAULT_MS);
    proxy.dropsReply = () => false;
  },
  async 'answer 503'({ proxy }) {
    const comeBack = proxy.goDown();
    await sleep(FAULT_MS);
    comeBack();
  },
  async 'stall API'({ agency }) {
    const resume = agency.stall();
    await sleep(FAULT_MS);
    resume();
  },
};

async function letBacklogShrink({ bridge }: Rig) {
  const deadline = Date.now() + LONGEST_PAUSE_MS;
  while (Date.now() < deadline && ((await bridge.health())?.waiting ?? 0) > BACKLOG) await sleep(100);
}

/** Gives how often each thing happened. */
async function perform(rig: SoakRig, steps: Step[], facts: Facts, onProgress?: (done: number) => void) {
  const editor = new Editor(rig.site.as('editor'));
  const tally = new Map<string, number>();
  const count = (what: string, times = 1) => tally.set(what, (tally.get(what) ?? 0) + times);
  let lastFault: Promise<unknown> = Promise.resolve();

  async function take(step: Step) {
    if (step.kind === 'editor') return count(`editor ${await editor.act(step.action, facts.of(step.story))}`);
    if (step.kind === 'fault') {
      lastFault = lastFault.then(() => FAULTS[step.fault](rig, count, editor));
      await lastFault;
      return count(`fault: ${step.fault}`);
    }
    await letBacklogShrink(rig);
    if (step.story.from === 'feed') return count(await rig.feed.send(step, facts.of(step.story)));
    count('events sent again after a failure', (await sendEvent(rig, step, facts.of(step.story))) - 1);
    count('events acknowledged');
  }

  const remaining = steps.entries();
  async function actor() {
    for (const [position, step] of remaining) {
      await take(step);
      onProgress?.(position + 1);
    }
  }
  await Promise.all(Array.from({ length: ACTORS }, actor));
  return tally;
}

/** An editor who has asked the agency answers the desk's questions about the feed's order. Gives how many there were. */
async function answerQuestions({ site }: Rig, facts: Facts) {
  const desk = deskOf(site.as('editor'));
  const flagged = [];
  for (let after, hasMore = true; hasMore;) {
    const list = await desk('stories/list', { view: 'attention', source: FEED, after });
    flagged.push(...list.rows.filter((row: StoryRow) => row.attentionReasons.includes('order_in_doubt')));
    [after, hasMore] = [list.rows.at(-1)?.place, list.hasMore];
  }
  for (const { no } of flagged) {
    const { story, rivals }: StoryDetail = await desk('stories/read', { no });
    const { version, withheld } = facts.all().find((one) => `${FEED}:${one.no}` === no)!;
    const right = rivals.find(
      ({ text }) =>
        text.body.includes(versionMark(version)) && (text.embargo.kind === 'withheld') === withheld,
    );
    await desk('stories/settle-order', {
      no,
      version: story.version,
      seen: rivals.map(({ id }) => id),
      chosen: right?.id ?? null,
    });
  }
  return flagged.length;
}

async function settle({ bridge }: Rig, facts: Facts) {
  await sleep(FOLDER_MS);
  await bridge.idle(DRAIN_SECONDS);
  const waits = facts.all().map(({ embargo }) => (embargo ?? 0) - Date.now());
  await sleep(Math.max(0, ...waits.filter((wait) => wait < LONGEST_EMBARGO_WAIT_MS)) + RELEASE_MS);
  await bridge.idle(DRAIN_SECONDS);
}

export async function runSoak(steps: Step[], options: { product?: string; onProgress?(done: number): void }) {
  const feed = await startFeed(wireStoryOf);
  const sources = listSources([
    { id: WIRE, name: 'Kuzey Ajansı', folder: WIRE },
    { id: FEED, name: 'Güney Ajansı', url: `${feed.url}/rss`, everySeconds: 1 },
  ]);
  const rig = {
    ...(await startRig({ kind: 'stack', product: options.product, env: sources.env })),
    sources,
    feed,
  };
  try {
    await installWitness(rig.site);
    const facts = new Facts();
    const tally = await perform(rig, steps, facts, options.onProgress);
    await rig.bridge.idle(DRAIN_SECONDS);
    tally.set('questions about the order answered', await answerQuestions(rig, facts));
    await settle(rig, facts);
    tally.set('stories', facts.all().length);
    const foundFor = await readSite(rig.site, rig.link);
    const having = (test: (story: StoryFacts) => unknown) => facts.all().filter(test).length;
    tally.set(
      'stories with a photo on the site',
      having(({ no }) => foundFor(no).files.length),
    );
    tally.set(
      'stories flagged',
      having(({ no }) => foundFor(no).flagged),
    );
    tally.set(
      'stories withheld at the end',
      having(({ withheld }) => withheld),
    );
    return { tally, verdict: check(facts.all(), foundFor, Date.now()) };
  } finally {
    await rig.stop();
    await feed.close();
    sources.remove();
  }
}
