import type { Command } from 'commander';
import { BridgeError } from '../model/errors.ts';
import { LEDGER_AUDIT } from '../model/job.ts';
import { withServices } from './database/open-services.ts';
import { type Report, reporting } from './output/report.ts';

function relink({ force }: { force?: boolean }): Promise<Report> {
  return withServices(async ({ store, site }) => {
    const previous = store.facts.get('home');
    const seenMark = store.facts.get('mark') ?? 0;
    const { home, mark, result } = await site.client.call('ping', {}, { home: null, seenMark });
    const json = { previous, home, changed: home !== previous, webhookUrl: result.webhookUrl };
    if (!json.changed) return { json, lines: [`The bridge is already paired with ${home}.`] };

    if (mark < seenMark && !force) {
      throw new BridgeError(
        'site_behind',
        'permanent',
        `${home} lacks work that the bridge did on ${previous}, so it may be a staging copy or another site. ` +
          'Check WP_URL. If it is the right site, add --force: the bridge then sends every story that it lacks.',
      );
    }
    store.transaction(() => {
      store.facts.set('home', home);
      store.jobs.add(LEDGER_AUDIT);
    });
    const lines = [
      previous === null ? `Paired with ${home}.` : `Paired with ${home}. From now on ${previous} is refused.`,
      'The bridge compares the two sides and sends what the site lacks. If WP_URL changed, restart it.',
      `Give the agency this webhook address: ${result.webhookUrl}`,
    ];
    return { json, lines };
  });
}

export function addCommand(program: Command): void {
  program
    .command('relink')
    .summary('follow a site that has moved to another address')
    .description(
      'Pairs the bridge with the site that answers at WP_URL, in the place of the one that it knew.',
    )
    .option('--force', 'accept a site that is behind the bridge, such as an older copy or an empty site')
    .action(reporting(relink));
}
