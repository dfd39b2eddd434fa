import { parseArgs } from 'node:util';
import { buildProduct } from '../support/build.ts';
import { startRig } from '../support/rig.ts';
import type { Site } from '../support/site/site.ts';
import { PASSWORD } from '../support/site/user.ts';
import { until } from '../support/wait.ts';
import { DESK_SETTINGS, sendWireDay, WIRES } from '../support/wire-day.ts';
import { listSources } from '../support/wires/sources.ts';
import { newsDay, type Step } from './news-day.ts';

const print = (text: string) => console.log(text.replace(/^/gm, '    '));

async function printPosts(site: Site, story: Step['story']) {
  const posts = await site.posts(story);
  if (posts.length === 0) print(`WordPress has no post for ${story.no}`);
  for (const { id, status, title, categories, featuredImage } of posts) {
    const photo = featuredImage ? ['featured image'] : [];
    print(`WordPress has post ${id} [${[status, ...categories, ...photo].join(', ')}] ${title}`);
  }
}

/** Gives the number of wrong results. */
async function play(site: Site, steps: Step[]) {
  let wrong = 0;
  for (const [index, step] of steps.entries()) {
    console.log(`\n${String(index + 1).padStart(2)}. ${step.title}`);
    const remark = await step.play().catch((error: Error) => {
      wrong++;
      return `WRONG: ${error.message}`;
    });
    await printPosts(site, step.story);
    if (remark) print(remark);
  }
  console.log(`\n${steps.length - wrong} of ${steps.length} steps had the right result.`);
  return wrong;
}

async function printInvitation(site: Site) {
  const held = await site.post({ no: 'H-100236' });
  console.log(`
The site           ${site.url}/
The desk           ${site.url}/wp-admin/admin.php?page=yha-bridge&view=desk
A held correction  ${site.url}/wp-admin/post.php?post=${held.id}&action=edit
Log in as          administrator (or editor), with the password ${PASSWORD}

Press Ctrl-C to stop. Nothing is kept.`);
}

const { values: options } = parseArgs({
  options: { once: { type: 'boolean' }, stories: { type: 'string', default: '24' } },
});
buildProduct({ freshScreens: !options.once });

console.log('Starting WordPress, the bridge and a simulated agency on loopback…');
const sources = listSources(WIRES.map((wire) => ({ ...wire, resends: true })));
process.on('exit', sources.remove);
const rig = await startRig({ settings: { createCategories: true }, env: sources.env });
// The listeners stay, because Ctrl-C comes twice: from the terminal and from npm.
const interrupted = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
interrupted.then(rig.stop).then(() => process.exit(options.once ? 1 : undefined));

process.exitCode =
  (await play(
    rig.site,
    newsDay(rig, (file) => sources.drop('kuzey', file), { skipsWaits: options.once }),
  )) === 0
    ? 0
    : 1;
if (/"sizes":[1-9]/.test(rig.bridge.log()))
  console.log('The photos are in the media library (sizes made by the bridge).');
console.log(`\nFrom here on stories wait on the desk. Three agencies send ${options.stories} more…`);
await rig.bridge.set(DESK_SETTINGS);
await sendWireDay(rig, sources, Number(options.stories));
const countWaiting = async () =>
  (await rig.bridge.admin('stories/list', { view: 'desk' })).body.result.rows.flatMap((row) => [
    row,
    ...row.under,
  ]).length;
await until(
  'they are on the desk',
  async () => (await countWaiting()) >= Math.min(Number(options.stories), 25),
);
console.log('They are on the desk, and none is in WordPress until you pick it.');

if (options.once) await rig.stop();
else await printInvitation(rig.site);
