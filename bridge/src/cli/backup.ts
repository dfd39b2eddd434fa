import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import { copyDatabase } from '../store/backup.ts';
import { DATABASE_FILE } from '../store/database.ts';
import { withStore } from './database/open-store.ts';
import { count, megabytes } from './output/format.ts';
import { type Report, reporting } from './output/report.ts';
import { writePrivateFile } from './output/write-file.ts';

function backup(name: string, { force }: { force?: boolean }): Promise<Report> {
  const file = path.resolve(name);
  return withStore(async (_store, dataDir) => {
    const { stories } = await writePrivateFile({ file, force, dataDir }, async (draft) =>
      copyDatabase(path.join(dataDir, DATABASE_FILE), draft),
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
        'To restore, put the copy in the data folder as restore.sqlite, and restart the bridge.',
    )
    .argument('<file>', 'where to write the copy')
    .option('--force', 'replace the file if it exists')
    .action(reporting(backup));
}
