import type { Command } from 'commander';
import type { Store } from '../store/store.ts';
import { type Difference, differenceIn, readAuditPage, repair } from '../stories/ledger-audit.ts';
import type { Site } from '../wordpress/site.ts';
import { followWork, waitOption } from './database/follow-work.ts';
import { withServices } from './database/open-services.ts';
import { count, section, shortTable } from './output/format.ts';
import { type Report, reporting, startProgress } from './output/report.ts';

const MEANINGS: Record<Difference, string> = {
  cancellation: 'cancelled, but not withdrawn on the site',
  post: 'the site has no post for it',
  version: 'the site has an older version',
  unknown_story: 'the site knows it, and the bridge does not',
  outdated_record: 'its post changed without the bridge hearing of it',
};

async function compare(store: Store, site: Site, repairs: boolean) {
  const progress = startProgress();
  const differences: { no: string; difference: Difference }[] = [];
  let compared = 0;
  for (let after: string | null = ''; after !== null;) {
    const { pairs, askedAt, next } = await readAuditPage(store, site, after);
    store.transaction(() => {
      for (const pair of pairs) {
        const difference = differenceIn(store, pair, askedAt);
        if (difference === null) continue;
        differences.push({ no: pair.no, difference });
        if (repairs) repair(store, pair, askedAt);
      }
    });
    compared += pairs.length;
    progress(`Compared ${count(compared, 'story', 'stories')}`);
    after = next;
  }
  return { compared, differences };
}

function audit(options: { repair?: boolean; wait: number }): Promise<Report> {
  return withServices(async ({ config, store, site }) => {
    const found = await compare(store, site, options.repair ?? false);
    const { compared, differences } = found;
    const lines = [
      `Compared ${count(compared, 'story', 'stories')} with WordPress: ${count(differences.length, 'difference')}.`,
      ...section(
        'Differences',
        shortTable(differences.map(({ no, difference }) => [no, MEANINGS[difference]])),
      ),
    ];
    if (differences.length === 0) return { json: { ...found, repair: null }, lines };
    if (!options.repair) {
      const advice = 'Run "yha-bridge audit --repair" to bring the two sides in step.';
      return { json: { ...found, repair: null }, lines: [...lines, '', advice], failed: true };
    }

    const work = { deliveries: [], keys: differences.map(({ no }) => no) };
    const done = await followWork(store, config.dataDir, work, options.wait);
    return {
      ...done,
      json: { ...found, repair: done.json },
      lines: [...lines, '', 'Repairing.', ...done.lines],
    };
  });
}

export function addCommand(program: Command): void {
  program
    .command('audit')
    .summary('compare the bridge with WordPress, and repair what differs')
    .description(
      "Compares every story with the plugin's ledger and lists what differs. An editor's work is no difference. " +
        'Exits with 1 when something differs and was not repaired.',
    )
    .option('--repair', 'send what the site lacks, and take over what only the site knows')
    .addOption(waitOption())
    .action(reporting(audit));
}
