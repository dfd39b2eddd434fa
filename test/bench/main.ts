import os from 'node:os';
import { Argument, Command } from 'commander';
import { buildProduct } from '../support/build.ts';
import { acknowledgements } from './acknowledgements.ts';
import { archive } from './archive.ts';
import { atRest } from './at-rest.ts';
import { authors } from './authors.ts';
import { backlog, overtaking } from './backlog.ts';
import { type Figure, type Later, now } from './figures.ts';
import { memoryWithQueue, memoryWithVideo } from './memory.ts';
import { oneStory } from './one-story.ts';
import { largePhotos, onePhoto } from './photos.ts';
import { takeCleanUp } from './sites.ts';
import { visitorsPage } from './visitor.ts';
import { folderBacklog, idleSources } from './wires.ts';

const PARTS: Record<string, () => Promise<Figure[] | Later>> = {
  story: oneStory,
  authors,
  backlog,
  rest: atRest,
  queue: memoryWithQueue,
  video: memoryWithVideo,
  acknowledgements,
  overtaking,
  archive,
  visitor: visitorsPage,
  photo: onePhoto,
  photos: largePhotos,
  folder: folderBacklog,
  sources: idleSources,
};

const { args } = new Command('npm run bench --')
  .description('Measures the product on nginx, PHP-FPM and MariaDB, each figure beside its baseline')
  .addArgument(new Argument('[parts...]', 'all unless given').choices(Object.keys(PARTS)))
  .option('--quick', 'a tenth of every size, which only shows that the parts run')
  .parse();

/** A part that fails costs only its own figures. */
function failed(name: string, fault: unknown): Figure[] {
  console.error(`${name} failed:`, fault);
  process.exitCode = 1;
  return [];
}

/** The outer promise settles when the next part may start, and the inner one when this one has its figures. */
async function start(name: string): Promise<Later> {
  const startedAt = now();
  const outcome = await PARTS[name]!().catch((fault) => failed(name, fault));
  const cleanUp = takeCleanUp();
  console.error(`${name}: ${((now() - startedAt) / 1000).toFixed(0)} s`);
  if ('figures' in outcome)
    return { figures: outcome.figures.catch((fault) => failed(name, fault)).finally(cleanUp) };
  for (const { measure, result } of outcome) console.error(`  ${measure}: ${result}`);
  await cleanUp();
  return { figures: Promise.resolve(outcome) };
}

const verdict = (goal: Figure['target']) => (goal ? `${goal.text}: ${goal.met ? 'met' : 'MISSED'}` : '');

function printTable(goals: string[], figures: Figure[]) {
  const head = ['Measure', 'Result', 'Baseline', ...goals];
  const rows = figures.map(({ measure, result, baseline = '', target, aim }) =>
    [measure, result, baseline, verdict(target), verdict(aim)].slice(0, head.length),
  );
  const lines = [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  if (rows.length > 0) console.log(`\n${lines.join('\n')}`);
}

buildProduct();
const started = [];
for (const name of args.length > 0 ? args : Object.keys(PARTS)) started.push(await start(name));
const figures = (await Promise.all(started.map((part) => part.figures))).flat();

console.log(`${os.availableParallelism()} × ${os.cpus()[0]?.model}, Node ${process.versions.node}`);
printTable(
  ['Must reach', 'Aim'],
  figures.filter(({ aim }) => aim),
);
printTable(
  ['Target'],
  figures.filter(({ aim }) => !aim),
);
