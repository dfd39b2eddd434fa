import fs from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import type { Store } from '../store/store.ts';
import { archivedStory } from './database/archived-story.ts';
import { withStore } from './database/open-store.ts';
import { count } from './output/format.ts';
import { printable, type Report, reporting, startProgress } from './output/report.ts';
import { writePrivateFile } from './output/write-file.ts';

const PAGE = 200;

/** Holds no transaction open while it waits: a slow reader would keep the running bridge's log growing. */
async function writeArchive(store: Store, output: Writable): Promise<number> {
  const progress = startProgress();
  let written = 0;
  function* lines() {
    let after: string | undefined = '';
    while (after !== undefined) {
      const page = store.stories.between(after, null, PAGE);
      for (const record of page) {
        yield `${printable(JSON.stringify(archivedStory(store, record)))}\n`;
        progress(`Exported ${count(++written, 'story', 'stories')}`);
      }
      after = page.at(-1)?.no;
    }
  }
  await pipeline(lines, output);
  return written;
}

function exportToFile(name: string, { force }: { force?: boolean }): Promise<Report> {
  const file = path.resolve(name);
  return withStore(async (store, dataDir) => {
    const stories = await writePrivateFile({ file, force, dataDir }, (draft) =>
      writeArchive(store, fs.createWriteStream(draft)),
    );
    return { json: { file, stories }, lines: [`Wrote ${count(stories, 'story', 'stories')} to ${file}.`] };
  });
}

export function addCommand(program: Command): void {
  program
    .command('export')
    .summary('write the archive as JSON Lines')
    .description(
      'Writes one line of JSON for each story, with its versions, cancellations and history. ' +
        'Embargoed stories and usage notes are included; WooCommerce events are not.',
    )
    .argument('[file]', 'the standard output unless given')
    .option('--force', 'replace the file if it exists')
    .action(async (file: string | undefined, options: { force?: boolean }, command: Command) => {
      if (file === undefined) await withStore((store) => writeArchive(store, process.stdout));
      else await reporting(exportToFile).call(command, file, options);
    });
}
