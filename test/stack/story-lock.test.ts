import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { storyWrite } from '../support/link-client.ts';
import { watchAnnouncements } from '../support/site/publishing.ts';
import { useSite } from '../support/use.ts';
import { inSeconds, until } from '../support/wait.ts';

const { site, link } = await useSite();
const wasAnnounced = watchAnnouncements(site);

/** Stops an editor's next save at a filter, and gives the function that lets it finish. */
async function pausedSave(filter: string, id: number, fields: object) {
  const flag = path.join(site.folder, `paused-${id}`);
  onTestFinished(
    site.muPlugin(`add_filter('${filter}', function ($value) {
      static $done = false;
      if (!$done && is_user_logged_in() && $done = touch('${flag}')) {
        while (file_exists('${flag}')) { usleep(20000); clearstatcache(); }
      }
      return $value;
    });`),
  );
  const saving = site.as('editor').rest(`/wp/v2/posts/${id}`, fields);
  await until('the save is under way', () => fs.existsSync(flag));
  return () => {
    fs.rmSync(flag);
    return saving;
  };
}

const BEFORE_THE_LOCK = 'wp_insert_post_empty_content';
const UNDER_THE_LOCK = 'wp_insert_post_data';

async function writeUntilDone(item) {
  return until('the write is not deferred', async () => (await link.write(item)).outcome !== 'deferred');
}

test('eight versions at once make one post, at the highest', async () => {
  const item = storyWrite();
  const versionOf = (version) => ({ ...item, version, text: { ...item.text, excerpt: `Sürüm ${version}` } });
  await Promise.all([5, 1, 8, 3, 2, 7, 4, 6].map(versionOf).map(writeUntilDone));
  expect((await site.post(item)).excerpt).toBe('Sürüm 8');
});

test('a story and its cancellation at once never leave it public', async () => {
  for (let round = 0; round < 10; round++) {
    const item = storyWrite();
    const cancel = () =>
      until('it is cancelled', async () => (await link.cancel(item)).outcome === 'cancelled');
    await Promise.all([writeUntilDone(item), cancel()]);
    expect(await site.isPublic(item)).toBe(false);
  }
});

test("a write waits for an editor's save, and then keeps its words", async () => {
  const item = storyWrite();
  const { entry } = await link.write(item);
  const finish = await pausedSave(UNDER_THE_LOCK, entry.postId, { excerpt: 'Bizim spotumuz.' });
  const correction = { ...item, version: 2, text: { ...item.text, excerpt: 'Ajansın spotu.' } };
  const outcomes = [(await link.write(correction)).outcome, (await link.write(storyWrite())).outcome];
  await finish();
  expect([...outcomes, (await link.write(correction)).outcome]).toEqual(['deferred', 'created', 'held']);
  expect((await site.post(item)).excerpt).toBe('Bizim spotumuz.');
});

test('a save that read the post before a correction does not undo it', async () => {
  const item = storyWrite();
  const { entry } = await link.write(item);
  const finish = await pausedSave(BEFORE_THE_LOCK, entry.postId, { title: `Manşetimiz ${item.no}` });
  await link.write({ ...item, version: 2, text: { ...item.text, excerpt: 'Düzeltildi.' } });
  await finish();
  expect(await site.post(item)).toMatchObject({ title: `Manşetimiz ${item.no}`, excerpt: 'Düzeltildi.' });
});

test.each([
  ['a cancellation', (item) => link.cancel(item), 'trash'],
  [
    'an embargo',
    (item) => link.write({ ...item, version: 2, embargo: { kind: 'until', at: inSeconds(3600) } }),
    'future',
  ],
])('%s that overtakes a Publish under way wins', async (_, overtake, status) => {
  const item = storyWrite({ creation: { status: 'draft' } });
  const { entry } = await link.write(item);
  const finish = await pausedSave(BEFORE_THE_LOCK, entry.postId, { status: 'publish' });
  await overtake(item);
  expect((await finish()).body).toMatchObject({ status, yha_bridge_notice: expect.any(String) });
  expect(await wasAnnounced(entry.postId)).toBe(false);
});
