import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import {
  corrected,
  created,
  nextVersion,
  paragraphs,
  story,
  type Story,
} from '../../support/agency/stories.ts';
import { deskOf } from '../../support/desk.ts';
import { backUpSite } from '../../support/site/backup.ts';
import { hurry } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { until } from '../../support/wait.ts';

const { site, bridge, agency, send } = await useRig();
const desk = deskOf(site.as('editor'));

const killOf = ({ baslik }: Story) =>
  story({
    baslik: 'Abonelerimize duyuru',
    spot: '',
    govde: paragraphs(`Sayın abonelerimiz, "${baslik}" başlıklı haberimiz iptal edilmiştir.`),
  });
const statusOf = async (item: Story) => (await site.post(item)).status;

async function answer({ no }: Story, choice: 'confirm' | 'put_back') {
  const { notices } = await desk('stories/read', { no });
  const seen = notices.open.map(({ id }) => id);
  expect(await desk('notices/answer-kill', { no, seen, answer: choice })).toEqual({ isDone: true });
  await bridge.idle();
}

test('a killed story and its photo leave the site, nobody can publish it, and it returns as it was', async () => {
  const item = story({ medya: [agency.photo()] });
  const notice = killOf(item);
  await send(created(item));
  const { id, date, slug, featuredImage } = await site.post(item);
  const photo: string = await site.php('return wp_get_attachment_url($id);', { id: featuredImage });

  await send(created(notice));
  await send(corrected(nextVersion(item, { spot: 'Yeni spot.' })));
  await site.as('administrator').rest(`/wp/v2/posts/${id}`, { status: 'publish' });
  expect([await statusOf(item), await site.posts(notice)]).toEqual(['draft', []]);
  expect((await fetch(photo)).status).toBe(404);

  await answer(item, 'put_back');
  expect(await site.post(item)).toMatchObject({
    status: 'publish',
    date,
    slug,
    featuredImage,
    excerpt: 'Yeni spot.',
  });
});

test('a kill survives a restore of the site and the loss of the bridge’s data, and so does its answer', async () => {
  const [open, answered] = [story(), story()];
  await send(created(open), created(answered));
  const restore = await backUpSite(site);
  await send(created(killOf(open)), created(killOf(answered)));
  await restore();
  await hurry(
    until(
      'both are withheld again',
      async () => !(await site.isPublic(open)) && !(await site.isPublic(answered)),
    ),
    10,
  );
  await bridge.idle();
  await answer(answered, 'put_back');

  await bridge.stop();
  const data = bridge.env.YHA_DATA_DIR!;
  for (const name of fs.readdirSync(data)) fs.rmSync(path.join(data, name), { recursive: true });
  await bridge.start();
  await send(...[open, answered].map((item) => corrected(nextVersion(item, { spot: 'Yeni spot.' }))));
  await expect.poll(async () => (await site.post(answered)).excerpt).toBe('Yeni spot.');
  expect([await statusOf(open), await statusOf(answered)]).toEqual(['draft', 'publish']);
  expect(await desk('stories/read', { no: open.no })).toMatchObject({
    story: { attention: 'kill_in_words' },
    notices: { open: [{ words: expect.stringContaining('iptal edilmiştir') }] },
  });

  await answer(open, 'confirm');
  expect(await statusOf(open)).toBe('trash');
});
