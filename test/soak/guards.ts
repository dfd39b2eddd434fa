/** A checker that counts nothing proves nothing, so each count is tried on a copy of the product without its guard. */
import fs from 'node:fs';
import path from 'node:path';
import { compileBridge } from '../support/build.ts';
import { newFolder } from '../support/folders.ts';
import { inProject } from '../support/paths.ts';
import type { Breach } from './checker.ts';

interface Guard {
  name: string;
  removal: { file: string; find: string; put: string }[];
  /** Set where a short run may hold no story that needs the guard. */
  leastEvents?: number;
}

const PLUGIN = 'plugin-php-shim/includes';

export const GUARDS: Record<Breach, Guard> = {
  lost: {
    name: 'the retry after a failed call to WordPress, and the repair that would make up for it',
    removal: [
      {
        file: 'bridge/src/queue/attempts.ts',
        find: 'await send(jobs);',
        put: 'await send(jobs).catch(() => jobs.forEach((job) => completeJob(this.store, job)));',
      },
      { file: 'bridge/src/queue/story-jobs.ts', find: 'if (gap === null ||', put: 'if (true ||' },
    ],
  },
  doubled: {
    name: 'the ledger’s word on a post that the bridge has not heard of',
    removal: [
      {
        file: `${PLUGIN}/Write/StoryWriter.php`,
        find: 'if ($post !== null) {',
        put: 'if ($post !== null && $write->hadPost) {',
      },
    ],
  },
  early: {
    name: 'the embargo check on an editor’s save',
    removal: [
      { file: `${PLUGIN}/Guards/SaveGuard.php`, find: '$row->embargo()->isAhead() =>', put: 'false =>' },
    ],
  },
  revived: {
    name: 'the cancellation check on an editor’s save',
    removal: [
      { file: `${PLUGIN}/Guards/SaveGuard.php`, find: '$row->cancelled =>', put: 'false =>' },
      { file: `${PLUGIN}/Guards/RestGuard.php`, find: '$row->cancelled ||', put: '' },
    ],
  },
  overwritten: {
    name: 'the three-way merge',
    removal: [
      { file: `${PLUGIN}/Write/Correction.php`, find: 'return $merged->text;', put: 'return $agency;' },
    ],
  },
  lingering: {
    name: 'the deletion of withdrawn files',
    removal: [{ file: `${PLUGIN}/Media/Files.php`, find: '$condemned === []', put: 'true' }],
    // A photo must reach the site before its withdrawal does.
    leastEvents: 1600,
  },
  outdated: {
    name: 'the search for corrected wording at each save',
    removal: [{ file: `${PLUGIN}/Changes/OutdatedWording.php`, find: '$row->agency === null', put: 'true' }],
    // A correction must fall between an editor's first look at a story and their pasting of its old text.
    leastEvents: 1600,
  },
};

/** The changed files' text, by path. */
export function sourcesWithout(breach: Breach) {
  return GUARDS[breach].removal.map(({ file, find, put }) => {
    const parts = fs.readFileSync(inProject(file), 'utf8').split(find);
    if (parts.length !== 2) throw new Error(`${file} must hold "${find}" once. Update test/soak/guards.ts.`);
    return { file, text: parts.join(put) };
  });
}

/** Gives a temporary folder with a built copy of the product. */
export function productWithout(breach: Breach) {
  const sources = sourcesWithout(breach);
  const product = newFolder('product');
  for (const name of ['package.json', 'bridge', 'plugin-php-shim']) {
    fs.cpSync(inProject(name), path.join(product, name), { recursive: true });
  }
  fs.symlinkSync(inProject('node_modules'), path.join(product, 'node_modules'));
  for (const { file, text } of sources) fs.writeFileSync(path.join(product, file), text);
  if (sources.some(({ file }) => file.startsWith('bridge/'))) compileBridge(product);
  return product;
}
