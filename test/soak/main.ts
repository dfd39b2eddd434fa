import { Command, InvalidArgumentError } from 'commander';
import { buildProduct } from '../support/build.ts';
import { removeFolder } from '../support/folders.ts';
import { buildRelease } from '../support/released.ts';
import type { Breach, Verdict } from './checker.ts';
import { GUARDS, productWithout } from './guards.ts';
import { planSoak, withUpgrade, type Step } from './plan.ts';
import { runSoak } from './run.ts';

const FULL_EVENTS = 5000;
const SHORT_EVENTS = 400;
const RELEASED_COMMIT = '33eaa64';
const EXAMPLES = 5;
/** A run in which one of these never happened has not tested what it claims to. */
const MUST_HAPPEN = [
  'editor saved an edit',
  'editor pressed Publish',
  'replies dropped',
  'stories with a photo on the site',
  'stories flagged',
  'stale copies in the feed',
];

function eventCount(text: string) {
  if (!/^\d+$/.test(text) || Number(text) < SHORT_EVENTS) {
    throw new InvalidArgumentError(
      `Give a whole number from ${SHORT_EVENTS} up, so that every fault occurs.`,
    );
  }
  return Number(text);
}

function progress(steps: Step[]) {
  const started = Date.now();
  return (position: number) => {
    if (position % Math.floor(steps.length / 5) !== 0) return;
    console.log(
      `  step ${position} of ${steps.length}, after ${Math.round((Date.now() - started) / 1000)} s`,
    );
  };
}

function printVerdict(verdict: Verdict) {
  const counts = Object.entries(verdict);
  console.log(counts.map(([breach, stories]) => `${stories.length} ${breach}`).join(', '));
  for (const [breach, stories] of counts) {
    for (const story of stories.slice(0, EXAMPLES)) console.log(`  ${breach}: ${story}`);
  }
}

async function isClean(planned: Step[]) {
  // A short run is for CI, whose checkout may have no history.
  const product = options.short ? undefined : await buildRelease(RELEASED_COMMIT);
  const steps = product ? withUpgrade(planned) : planned;
  const { tally, verdict } = await runSoak(steps, { product, onProgress: progress(steps) });
  for (const [what, times] of [...tally].sort()) console.log(`${String(times).padStart(7)}  ${what}`);
  printVerdict(verdict);
  const missing = MUST_HAPPEN.filter((what) => !tally.get(what));
  if (missing.length > 0) console.log(`The run proves too little. It had no case of: ${missing.join(', ')}`);
  return missing.length === 0 && Object.values(verdict).flat().length === 0;
}

async function isCaught(breach: Breach) {
  const { name, leastEvents = 0 } = GUARDS[breach];
  console.log(`\nWithout ${name}:`);
  const steps = planSoak(options.seed, Math.max(events, leastEvents));
  const product = productWithout(breach);
  try {
    const { verdict } = await runSoak(steps, { product });
    printVerdict(verdict);
    if (verdict[breach].length === 0) console.log(`The checker should have counted a story as ${breach}.`);
    return verdict[breach].length > 0;
  } finally {
    removeFolder(product);
  }
}

async function catchesEveryBreach() {
  const caught = [];
  for (const breach of Object.keys(GUARDS) as Breach[]) caught.push(await isCaught(breach));
  return caught.every(Boolean);
}

const options = new Command('npm run soak --')
  .description('Plays shuffled events, editors and faults on the stack, then checks what WordPress holds')
  .option('--seed <text>', 'the same seed plays the same steps', '1')
  .option('--events <count>', `how many to send (default: ${FULL_EVENTS})`, eventCount)
  .option('--short', `send ${SHORT_EVENTS} events, with no upgrade in mid-run`)
  .option('--without-guards', 'one run without each guard; passes when the checker notices each')
  .parse()
  .opts();

buildProduct();
const events = options.events ?? (options.short || options.withoutGuards ? SHORT_EVENTS : FULL_EVENTS);
console.log(`Soaking with ${events} events and the seed ${options.seed}`);
const passed = await (options.withoutGuards ? catchesEveryBreach() : isClean(planSoak(options.seed, events)));
process.exit(passed ? 0 : 1);
