import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { copyDatabase } from '../store/backup.ts';
import { withStore } from './database/open-store.ts';
import { count, megabytes } from './output/format.ts';
import { type Report, reporting, startProgress } from './output/report.ts';
import { writePrivateFile } from './output/write-file.ts';

function backup(name: string, { force }: { force?: boolean }): Promise<Report> {
  const file = path.resolve(name);
  return withStore(async (store, dataDir) => {
    const progress = startProgress();
    const { stories } = await writePrivateFile({ file, force, dataDir }, (draft) =>
      copyDatabase(store.db, draft, (share) => progress(`Copied ${Math.floor(share * 100)}%`)),
    );
    const bytes = fs.statSync(file).size;
    const contents = `${count(stories, 'story', 'stories')}, ${megabytes(bytes)}`;
    return {
      json: { file, bytes, stories },
      lines: [`Wrote and checked ${file}: ${contents}.`, 'It does not hold .env. Keep a copy of that too.'],
    };
  });
}

export function addCommand(program: Command): void {
  program
    .command('backup')
    .summary("copy the bridge's database, also while it runs")
    .description(
      "Copies the bridge's database as it is at one moment, also while the bridge runs, and checks the copy. " +
        'To restore, stop the bridge and put the copy in an empty data folder as yha-bridge.sqlite.',
    )
    .argument('<file>', 'where to write the copy')
    .option('--force', 'replace the file if it exists')
    .action(reporting(backup));
}
