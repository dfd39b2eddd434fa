import { describe, expect, onTestFinished, test } from 'vitest';
import { cancelled, corrected, created, nextVersion, story } from '../../support/agency/stories.ts';
import { runJson, saveFile } from '../../support/commands.ts';
import { newSecret } from '../../support/signing.ts';
import { advanceTo, hurry, liveThrough } from '../../support/time.ts';
import { useRig } from '../../support/use.ts';
import { inSeconds, until } from '../../support/wait.ts';

const { site, bridge, proxy, deliver, send } = await useRig();

const run = (...args: string[]) => runJson(bridge, args);

describe('status', () => {
  test('is content with a bridge that keeps up', async () => {
    await send(created(story()));
    await deliver(created(story()), { secret: newSecret() });
    await expect
      .poll(() => run('status'))
      .toMatchObject({
        exit: 0,
        running: true,
        site: { home: bridge.home, outage: null },
        waiting: 0,
        stories: { published: 1 },
        refusedInLastHour: { bad_signature: 1 },
      });
  });

  test('fails while WordPress is down, and while the bridge is, even after kill -9', async () => {
    const comeBack = proxy.goDown();
    await deliver(created(story()));
    await expect
      .poll(() => run('status'))
      .toMatchObject({ exit: 1, waiting: 1, faults: [expect.stringContaining('503')] });
    comeBack();
    await hurry(bridge.idle());

    await bridge.kill();
    onTestFinished(() => bridge.start());
    const { code, stdout } = await bridge.run(['status']);
    expect([code, stdout]).toEqual([1, expect.stringContaining('The bridge is not running')]);
  });
});

test('story tells what the agency, the bridge and an editor did', async () => {
  const item = story({ kullanim_notu: 'Yalnızca basılı yayın için.' });
  await send(created(item), corrected(nextVersion(item, { baslik: `Seferler durdu ${item.no}` })));
  const { id } = await site.post(item);
  await site.as('editor').rest(`/yha-haber/v1/editor/story?no=${item.no}`);
  await site.as('editor').rest(`/wp/v2/posts/${id}`, { status: 'publish' });
  await expect.poll(async () => (await run('story', item.no)).state).toBe('published');
  await send(cancelled(nextVersion(item)));

  const { code, stdout } = await bridge.run(['story', ` ${item.no}\r`]);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`State +cancelled\nPost +${id}, trash, at version 2`));
  expect(stdout).toMatch(/Versions.*Vapur seferleri.*Seferler durdu.*Deliveries.*haber\.yeni.*haber\.iptal/s);
  expect(stdout).toMatch(/created .*holds: usage_note.*corrected.*status changed +by: editor.*withdrawn/s);
  expect(await run('story', 'H-0')).toMatchObject({ exit: 1, error: { code: 'unknown_story' } });
});

describe('replay', () => {
  test('fails while the cause remains, and posts the story once it is mended', async () => {
    const item = story();
    await bridge.set({ postType: 'ajans' });
    await send(created(item));
    expect(await run('status')).toMatchObject({ exit: 1, attention: [{ no: item.no, reason: 'failed' }] });
    expect(await run('replay', '--story', item.no)).toMatchObject({
      exit: 1,
      items: [{ progress: 'failed', failure: { code: 'unknown_post_type' } }],
    });

    await bridge.set({ postType: 'post' });
    expect(await run('replay', '--failed')).toMatchObject({ exit: 0, items: [{ state: 'published' }] });
    expect(await site.isPublic(item)).toBe(true);
    expect(await run('replay', '--failed')).toMatchObject({ exit: 0, replayed: 0 });
    expect((await run('status')).exit).toBe(0);
  });

  test('reads a delivery under a corrected profile, by its webhook-id or its number', async () => {
    const item = story();
    await deliver(created({ ...item, baslik: '', manset: item.baslik }), { id: 'msg_manset' });
    expect(await run('replay', '--id', 'msg_manset')).toMatchObject({ exit: 1, outcome: 'failed' });

    bridge.env.YHA_PROFILE = saveFile(bridge, 'profile.json', { story: { title: ['baslik', 'manset'] } });
    await bridge.restart();
    const [{ id }] = (await run('status')).failedDeliveries;
    expect(await run('replay', '--id', String(id))).toMatchObject({ exit: 0, outcome: 'done' });
    expect(await site.post(item)).toMatchObject({ title: item.baslik });
  });

  test('neither doubles a post nor revives a cancelled story', async () => {
    const [live, gone] = [story(), story()];
    await send(created(live), created(gone), cancelled(gone));
    const { exit, items } = await run('replay', '--story', live.no, gone.no);
    expect([exit, items]).toMatchObject([0, [{ state: 'published' }, { state: 'cancelled' }]]);
    expect([(await site.post(live)).status, (await site.post(gone)).status]).toEqual(['publish', 'trash']);
  });

  test('queues nothing when one of the names is unknown', async () => {
    const item = story();
    await send(created(item));
    expect(await run('replay', '--story', item.no, 'H-0')).toMatchObject({
      exit: 1,
      error: { code: 'unknown_story' },
    });
    expect(await run('replay', '--id', '999999')).toMatchObject({
      exit: 1,
      error: { code: 'unknown_delivery' },
    });
    expect((await bridge.run(['story', item.no])).stdout).not.toContain('replayed');
  });

  test('shows its progress, and does not call work done that is still waiting', async () => {
    const item = story();
    await send(created(item));
    onTestFinished(proxy.goDown());
    const { code, stdout, stderr } = await bridge.run(['replay', '--story', item.no, '--wait', '3']);
    expect([code, stdout]).toEqual([1, expect.stringContaining('still working on 1 item')]);
    expect(stderr).toContain('1 of 1 still waiting');
  });

  test('leaves the work for a stopped bridge', async () => {
    const item = story();
    await bridge.set({ rules: [{ name: 'Spor yok', when: { categories: ['Spor'] }, then: { skip: true } }] });
    await send(created({ ...item, kategori: 'Spor' }));
    await bridge.stop();
    expect(await run('replay', '--story', item.no)).toMatchObject({ exit: 0, outcome: 'queued' });
    await bridge.start();
    await bridge.idle();
    expect(await site.post(item)).toMatchObject({ status: 'draft' });
  });
});

test('a pause holds back new and scheduled stories but no cancellation, and resume releases what is due', async () => {
  const [scheduled, live, fresh] = [story({ ambargo: inSeconds(3600) }), story(), story()];
  await send(created(scheduled), created(live));
  expect(await run('pause')).toEqual({ exit: 0, paused: true, changed: true });
  expect(await run('pause')).toMatchObject({ exit: 0, changed: false });

  const due = inSeconds(600);
  await send(corrected(nextVersion(scheduled, { ambargo: due })), created(fresh), cancelled(live));
  await advanceTo(due);
  await liveThrough(2);
  const statuses = () =>
    Promise.all([scheduled, live, fresh].map(async (item) => (await site.post(item)).status));
  expect(await statuses()).toEqual(['future', 'trash', 'draft']);
  expect((await run('status')).paused).toBe(true);

  expect(await run('resume')).toEqual({ exit: 0, paused: false, changed: true });
  await until('the scheduled story is public', () => site.isPublic(scheduled));
  expect(await statuses()).toEqual(['publish', 'trash', 'draft']);
});
