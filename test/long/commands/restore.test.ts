import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  cancelled,
  corrected,
  created,
  nextVersion,
  story,
  type Story,
} from '../../support/agency/stories.ts';
import { runJson } from '../../support/commands.ts';
import { act, deskOf } from '../../support/desk.ts';
import { mediaLibrary } from '../../support/media.ts';
import { backUpSite } from '../../support/site/backup.ts';
import { advanceTo, hurry } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds, until } from '../../support/wait.ts';

const { site, bridge, agency, link, deliver, send } = await useRig();
const editor = site.as('editor');

const run = (...args: string[]) => runJson(bridge, args);
const correction = (item: Story, spot = 'Sis geri döndü.') => corrected(nextVersion(item, { spot }));
const statusesOf = async (item: Story) => (await site.posts(item)).map(({ status }) => status);

async function setStatus(item: Story, status: 'draft' | 'trash') {
  const route = `/wp/v2/posts/${(await site.post(item)).id}`;
  const reply = await (status === 'trash'
    ? editor.rest(route, undefined, 'DELETE')
    : editor.rest(route, { status }));
  expect(reply.status).toBe(200);
  await expect.poll(async () => (await run('story', item.no)).post.status).toBe(status);
}

/** Returns the function that restores the backup with a file manager's steps, as docs/backup.md gives them. */
async function backUpBridge() {
  const { file } = await run('backup', `${randomUUID()}.sqlite`);
  return async () => {
    const inData = (name: string) => path.join(bridge.env.YHA_DATA_DIR!, name);
    fs.copyFileSync(file, inData('yedek.sqlite'));
    fs.renameSync(inData('yedek.sqlite'), inData('restore.sqlite'));
    // A killed bridge leaves its -wal and -shm behind.
    await bridge.restart();
    expect(fs.existsSync(inData('restore.sqlite'))).toBe(false);
  };
}

async function inStep() {
  await bridge.idle();
  await expect.poll(() => run('audit')).toMatchObject({ exit: 0, differences: [] });
  await bridge.idle();
}

describe('WordPress is restored', () => {
  test('under a running bridge, which notices by itself and sends all that it lacks', async () => {
    const [changed, withdrawn, fresh, fleeting, unborn] = [story(), story(), story(), story(), story()];
    await send(created(changed), created(withdrawn));
    const restore = await backUpSite(site);
    await send(correction(changed), cancelled(withdrawn), created(fresh));
    await send(created(fleeting), cancelled(fleeting), cancelled(unborn));
    const { slug, date } = await site.post(fresh);

    await restore();
    await hurry(
      until('the lost story is back', () => site.isPublic(fresh)),
      10,
    );
    await bridge.idle();
    expect(await site.post(changed)).toMatchObject({ excerpt: 'Sis geri döndü.' });
    expect(await site.post(fresh)).toMatchObject({ slug, date });
    expect([await statusesOf(withdrawn), await statusesOf(fleeting)]).toEqual([['trash'], []]);
    const ledger = await link.call('ledger', { after: '', limit: 1000 });
    expect(ledger).toContainEqual(expect.objectContaining({ no: unborn.no, cancelled: true }));
    expect((await bridge.run(['story', fresh.no])).stdout).toContain('resent');
    await inStep();
  });

  test('and what an editor had taken off the site does not come back public', async () => {
    const [unpublished, thenCorrected, trashed] = [story(), story(), story()];
    const restore = await backUpSite(site);
    await send(created(unpublished), created(thenCorrected), created(trashed));
    await setStatus(unpublished, 'draft');
    await setStatus(thenCorrected, 'draft');
    await setStatus(trashed, 'trash');

    await restore();
    await send(correction(thenCorrected), correction(trashed));
    await inStep();
    const statuses = await Promise.all([unpublished, thenCorrected, trashed].map(statusesOf));
    expect(statuses).toEqual([['draft'], ['draft'], []]);
  });

  test('to an embargo that has since been extended, and that passed while the bridge was stopped', async () => {
    const item = story({ ambargo: inSeconds(600) });
    await send(created(item));
    const restore = await backUpSite(site);
    const later = inSeconds(3600);
    await send(corrected(nextVersion(item, { ambargo: later })));
    await bridge.stop();
    await restore();
    await advanceTo(item.ambargo);
    const published = `add_action('publish_post', fn () => update_option('was_published', 1));`;
    onTestFinished(site.muPlugin(published));

    await bridge.start();
    await expect.poll(() => site.post(item)).toMatchObject({ status: 'future', date: later });
    expect(await site.php(`return get_option('was_published');`)).toBe(false);
  });
});

describe('the bridge is restored', () => {
  test("and doubles nothing, lowers no version and obeys the site's cancellations", async () => {
    const [changed, withdrawn, unknown, unborn] = [story(), story(), story(), story()];
    await send(created(changed), created(withdrawn));
    const restore = await backUpBridge();
    await send(correction(changed), cancelled(withdrawn), created(unknown), cancelled(unborn));

    await restore();
    await send(created(unknown), correction(withdrawn), created(unborn));
    await run('replay', '--story', changed.no);
    await inStep();
    expect(await site.post(changed)).toMatchObject({ excerpt: 'Sis geri döndü.' });
    const statuses = await Promise.all([withdrawn, unknown, unborn].map(statusesOf));
    expect(statuses).toEqual([['trash'], ['publish'], []]);
    expect(await run('story', withdrawn.no)).toMatchObject({ state: 'cancelled' });
  });

  test('and keeps to the photos that an editor has picked since', async () => {
    await bridge.set({ newStoryStatus: 'desk' });
    onTestFinished(() => bridge.set({ newStoryStatus: 'publish' }));
    const [unticked, taken] = [1, 2].map(() => agency.photo({}, { width: 48, height: 32 }));
    const item = story({ medya: [unticked, taken] });
    await send(created(item));
    const restore = await backUpBridge();
    await act(deskOf(editor), 'publish', [item], { media: { taken: [taken.id], lead: null } });
    await bridge.idle();

    await restore();
    await send(correction(item));
    await inStep();
    const library = mediaLibrary(site);
    const featuredImage = (await library.one(taken)).id;
    expect(await site.post(item)).toMatchObject({ excerpt: 'Sis geri döndü.', featuredImage });
    expect(await library.all(unticked)).toEqual([]);
  });

  test('and releases a scheduled post that it has never heard of', async () => {
    const restore = await backUpBridge();
    const item = story({ ambargo: inSeconds(600) });
    await send(created(item));
    await restore();
    await advanceTo(item.ambargo);
    await until('it is public', () => site.isPublic(item));
  });

  test('and keeps a cancellation that it learned from the site, for when the site is restored too', async () => {
    const item = story();
    await send(created(item));
    const [restoreSite, restoreBridge] = [await backUpSite(site), await backUpBridge()];
    await send(cancelled(item));
    await restoreBridge();
    await expect.poll(async () => (await run('story', item.no)).cancellations).toHaveLength(1);
    await inStep();

    await restoreSite();
    await hurry(expect.poll(() => statusesOf(item)).toEqual(['trash']), 10);
  });

  test('from nothing at all', async () => {
    const [live, gone] = [story(), story()];
    await send(created(live), created(gone), cancelled(gone));
    await bridge.kill();
    fs.rmSync(bridge.env.YHA_DATA_DIR!, { recursive: true });
    await bridge.set({ newStoryStatus: 'publish' });
    await bridge.start();
    await send(correction(live), correction(gone));
    await inStep();
    expect([await site.post(live), await site.post(gone)]).toMatchObject([
      { excerpt: 'Sis geri döndü.' },
      { status: 'trash' },
    ]);
  });
});

test('audit lists what was changed behind the plugin, and mends it only on request', async () => {
  const [revived, unlisted, behind, hidden, edited] = [story(), story(), story(), story(), story()];
  await send(...[revived, unlisted, behind, hidden, edited].map((item) => created(item)));
  await send(cancelled(revived), correction(behind));
  await setStatus(edited, 'draft');
  await inStep();
  await site.php(
    `$ledger = "{$wpdb->prefix}yha_stories";
     $wpdb->query("UPDATE $wpdb->posts SET post_status = 'publish' WHERE post_title LIKE '%$revived'");
     $wpdb->query("UPDATE $wpdb->posts SET post_status = 'draft' WHERE post_title LIKE '%$hidden'");
     $wpdb->query("DELETE FROM $ledger WHERE story_no = '$unlisted'");
     $wpdb->query("UPDATE $ledger SET version = 1 WHERE story_no = '$behind'");`,
    { revived: revived.no, unlisted: unlisted.no, behind: behind.no, hidden: hidden.no },
  );

  const { exit, differences } = await run('audit');
  expect(exit).toBe(1);
  expect(Object.fromEntries(differences.map(Object.values))).toEqual({
    [revived.no]: 'cancellation',
    [unlisted.no]: 'post',
    [behind.no]: 'version',
    [hidden.no]: 'outdated_record',
  });
  expect(await statusesOf(revived)).toEqual(['publish']);

  expect(await run('audit', '--repair')).toMatchObject({ exit: 0, repair: { outcome: 'done' } });
  const statuses = await Promise.all([revived, unlisted, hidden].map(statusesOf));
  expect(statuses).toEqual([['trash'], ['publish'], ['draft']]);
  expect(await run('audit')).toMatchObject({ exit: 0, differences: [] });
});

describe('a site at another address', () => {
  /** The same database and link key under another home URL, which is what a copy or a move is. */
  function callItself(home: string) {
    const remove = site.muPlugin(`add_filter('option_home', fn () => 'https://${home}');`);
    onTestFinished(async () => {
      remove();
      await run('relink', '--force');
      await bridge.idle();
    });
  }

  test('can neither drive the bridge nor be written to, until relink follows it', async () => {
    const item = story();
    await editor.credentials();
    callItself('yeni.haber.example');
    const held = await site.php(
      `wp_set_current_user(1); return YhaBridge\\Link\\Bridge::call('admin/hold', ['held' => true])->get_error_code();`,
    );
    expect(held).toBe('site_mismatch');
    await deliver(created(item), { to: bridge });
    await expect
      .poll(() => run('status'))
      .toMatchObject({ paused: false, site: { outage: { code: 'site_mismatch' } } });
    expect(await run('audit')).toMatchObject({ exit: 1, error: { code: 'site_mismatch' } });
    expect(await site.posts(item)).toEqual([]);

    expect(await run('relink')).toMatchObject({ exit: 0, previous: bridge.home, home: 'yeni.haber.example' });
    await bridge.idle();
    expect(await statusesOf(item)).toEqual(['publish']);
    expect((await bridge.admin('summary')).status).toBe(409);
    expect(await run('relink')).toMatchObject({ exit: 0, changed: false });
  });

  test('that is an older copy is followed only by force, and then brought up to date', async () => {
    const item = story();
    const restore = await backUpSite(site);
    await send(created(item));
    callItself('deneme.haber.example');
    await restore();

    expect(await run('relink')).toMatchObject({ exit: 1, error: { code: 'site_behind' } });
    expect((await run('status')).site.home).toBe(bridge.home);
    expect(await run('relink', '--force')).toMatchObject({ exit: 0, changed: true });
    await bridge.idle();
    expect(await statusesOf(item)).toEqual(['publish']);
  });
});
