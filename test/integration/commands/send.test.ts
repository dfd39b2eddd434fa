import fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cancelled, corrected, created, nextVersion, story } from '../../support/agency/stories.ts';
import { asOnWindows, freshInstall, runJson, saveFile } from '../../support/commands.ts';
import { newSecret } from '../../support/signing.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds } from '../../support/wait.ts';

const { site, bridge, agency, send } = await useRig();

const sendFile = (payload: string | object, ...options: string[]) =>
  runJson(bridge, ['send', saveFile(bridge, 'payload.json', payload), ...options]);

test.each(['bridge', 'wordpress'])(
  'a file from Windows, sent via %s, is a post when the command ends',
  async (via) => {
    const item = story();
    expect(await sendFile(asOnWindows(JSON.stringify(created(item), null, 2)), '--via', via)).toMatchObject({
      exit: 0,
      verdict: 'stored',
      items: [{ name: item.no, progress: 'done', state: 'published' }],
    });
    expect(await site.post(item)).toMatchObject({ status: 'publish', title: item.baslik });
  },
);

test('waits for the text of a thin payload', async () => {
  const item = story();
  expect(await sendFile(agency.thin('haber.yeni', item))).toMatchObject({
    exit: 0,
    items: [{ state: 'published' }],
  });
});

test('a repeated id is not stored again', async () => {
  const [first, second] = [story(), story()];
  await sendFile(created(first), '--id', 'msg_once');
  expect(await sendFile(created(second), '--id', 'msg_once')).toMatchObject({
    exit: 0,
    verdict: 'duplicate',
  });
  expect(await site.posts(second)).toEqual([]);
});

test('fails when the payload is stored but cannot be read', async () => {
  const reply = await sendFile(created(story({ baslik: '' })));
  expect(reply).toMatchObject({ exit: 1, outcome: 'failed', items: [{ failure: { code: 'no_title' } }] });
});

test('fails when the bridge refuses it, or is stopped', async () => {
  const args = ['send', saveFile(bridge, 'payload.json', created(story()))];
  const { error } = await runJson(bridge, args, { YHA_WEBHOOK_SIRRI: newSecret() });
  expect(error).toEqual({ code: 'not_delivered', message: expect.stringContaining('401: bad_signature') });
  await bridge.stop();
  onTestFinished(() => bridge.start());
  expect(await runJson(bridge, args)).toMatchObject({ exit: 1, error: { code: 'not_serving' } });
});

test.each([
  ['unreadable_file', Buffer.from(asOnWindows('{"surum": 1}'), 'utf16le')],
  ['empty_file', asOnWindows('')],
  ['too_large', Buffer.alloc(2 ** 21 + 1, ' ')],
])('refuses a file with %s', async (code, content) => {
  expect(await sendFile(content)).toMatchObject({ exit: 1, error: { code } });
});

describe('--dry-run', () => {
  test('shows the mapping and the post that a real delivery then makes', async () => {
    const item = story({ ambargo: inSeconds(3600), muhabir: 'YHA Merkez' });
    const { exit, fields, leftOver, post } = await sendFile(created(item), '--dry-run');
    expect(exit).toBe(0);
    expect(fields).toContainEqual(expect.objectContaining({ found: { path: 'baslik', value: item.baslik } }));
    expect(leftOver).toContainEqual({ path: 'muhabir', value: 'YHA Merkez' });
    expect((await runJson(bridge, ['story', item.no])).error.code).toBe('unknown_story');

    await send(created(item));
    const content = `${post.text.body}\n\n${post.text.closing}`;
    expect(await site.post(item)).toMatchObject({ status: post.status, slug: post.slug, content });
  });

  test('tells what it would do to a story that the bridge knows', async () => {
    const item = story();
    const effect = async (payload: object) => (await sendFile(payload, '--dry-run')).effect;
    await send(created(item));
    expect(await effect(created(item))).toMatch(/only be archived.*version 1/);
    expect(await effect(corrected(nextVersion(item)))).toMatch(/would correct post/);
    expect(await effect(cancelled(item, { deneme: true }))).toMatch(/trial/);
    expect(await effect(cancelled(item))).toMatch(/would cancel story/);
    expect(await site.isPublic(item)).toBe(true);
  });

  test('tries a profile with no other variable and no database', async () => {
    const install = await freshInstall();
    saveFile(install, 'story.json', created(story({ baslik: '', manset: 'Sis dağıldı' })));
    saveFile(install, 'profile.json', asOnWindows('{\n"story": { "title": "manset" }\n}'));
    const args = ['send', 'story.json', '--dry-run'];

    expect(await runJson(install, args)).toMatchObject({
      exit: 1,
      effect: expect.stringContaining('manset'),
    });
    const { exit, post } = await runJson(install, args, { YHA_PROFILE: 'profile.json' });
    expect([exit, post.status, post.text.title]).toEqual([0, 'draft', 'Sis dağıldı']);
    expect(fs.existsSync(install.env.YHA_DATA_DIR!)).toBe(false);
  });
});
