import type { Command } from 'commander';
import { BridgeError } from '../model/errors.ts';
import type { Store } from '../store/store.ts';
import { adoptPosts, findAdoptable, planAdoption } from '../stories/adoption.ts';
import type { Site } from '../wordpress/site.ts';
import { withServices } from './database/open-services.ts';
import { count, section, shortTable } from './output/format.ts';
import { type Report, reporting, startProgress } from './output/report.ts';

interface AdoptOptions {
  versionKey?: string;
  dryRun?: boolean;
}

async function adopt(store: Store, site: Site, metaKey: string, options: AdoptOptions): Promise<Report> {
  const { versionKey = null, dryRun = false } = options;
  const progress = startProgress();
  const posts = await findAdoptable(site, { metaKey, versionKey }, (found) =>
    progress(`Found ${count(found, 'post')}`),
  );
  if (posts.length === 0) throw unusedKey(metaKey);
  if (versionKey !== null && posts.every(({ version }) => version === null)) throw unusedKey(versionKey);

  // In a real run the plugin looks for a second post in its own ledger, which cannot be out of date.
  const plan = planAdoption(posts, (no) => (dryRun ? mirroredPost(store, no) : null));
  const { claims, alreadyOurs } = plan;
  const refusedBySite = dryRun
    ? []
    : await adoptPosts(store, site, metaKey, claims, (done) =>
        progress(`Adopted ${done} of ${claims.length}`),
      );
  const adopted = claims.length - refusedBySite.length;
  const refused = [...plan.refused, ...refusedBySite];

  const rows = refused.map(({ postId, no, message }) => [`post ${postId}`, no, message]);
  return {
    json: { dryRun, adopted, alreadyOurs, refused },
    lines: [
      `${dryRun ? 'Would adopt' : 'Adopted'} ${count(adopted, 'post')}. The bridge had ${alreadyOurs} already.`,
      ...section('Not adopted', shortTable(rows)),
    ],
    failed: refused.length > 0,
  };
}

function mirroredPost(store: Store, no: string): number | null {
  const record = store.stories.find(no);
  return record && record.postStatus !== 'deleted' ? record.postId : null;
}

function unusedKey(key: string): BridgeError {
  const message = `No post has the meta key "${key}". Look at an imported post's rows in wp_postmeta for its name.`;
  return new BridgeError('unknown_meta_key', 'permanent', message);
}

export function addCommand(program: Command): void {
  program
    .command('adopt')
    .summary('take over the posts of an earlier importer')
    .description(
      'Takes over the posts of an earlier importer, so that corrections and cancellations reach them and no ' +
        'story is posted twice. It can be run again. Exits with 1 when it finds no post, or cannot adopt one.',
    )
    .argument('<meta-key>', "the post meta key in which that importer kept the story's number")
    .option('--version-key <meta-key>', 'the key in which it kept the version, if it did')
    .option('--dry-run', 'only count, and list the posts that cannot be adopted')
    .action(
      reporting((metaKey: string, options: AdoptOptions) =>
        withServices(({ store, site }) => adopt(store, site, metaKey, options), { create: true }),
      ),
    );
}
