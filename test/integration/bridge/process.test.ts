import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { created, story } from '../../support/agency/stories.ts';
import { startLoneBridge } from '../../support/lone-bridge.ts';
import { freePort } from '../../support/net.ts';

test('bad configuration stops the start, and the message names the variable', async () => {
  const { bridge } = await startLoneBridge();
  const { code, stderr } = await bridge.run(['serve'], { YHA_WEBHOOK_SIRRI: 'whsec_' });
  expect(code).toBe(1);
  expect(stderr).toMatch(/YHA_WEBHOOK_SIRRI is too short/);
});

test('a second bridge is refused the data directory, and the port', async () => {
  const { bridge, deliver } = await startLoneBridge();
  const sameData = await bridge.run(['serve'], { YHA_BRIDGE_PORT: String(await freePort()) });
  const samePort = await bridge.run(['serve'], { YHA_DATA_DIR: 'other' });
  expect(sameData).toMatchObject({ code: 1, stderr: expect.stringMatching(/already serving.*YHA_DATA_DIR/) });
  expect(samePort).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Cannot listen.*YHA_BRIDGE_PORT/),
  });
  expect(await deliver(created(story()))).toBe(200);
});

test('a database from a later release is left alone', async () => {
  const { bridge, store } = await startLoneBridge();
  await bridge.stop();
  store.db.connection.pragma('user_version = 999');
  expect(await bridge.run(['serve'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/newer yha-bridge/),
  });
});

test.each(['kill', 'stop'] as const)(
  '%s in the middle of a burst loses nothing that was answered 200',
  async (end) => {
    const { bridge, store, deliver } = await startLoneBridge();
    const acknowledged: string[] = [];
    const senders = Array.from({ length: 20 }, async () => {
      for (let item = story(); (await deliver(created(item)).catch(() => 0)) === 200; item = story()) {
        acknowledged.push(item.no);
      }
    });
    await expect.poll(() => acknowledged.length).toBeGreaterThan(200);
    const exitCode = await bridge[end]();
    await Promise.all(senders);
    if (end === 'stop') expect(exitCode).toBe(0);

    await bridge.start();
    await expect.poll(() => store.deliveries.countUnread()).toBe(0);
    expect(acknowledged.filter((no) => !store.jobs.find('write', no))).toEqual([]);
  },
);

test('a locked database is answered with 503, until it is free again', async () => {
  const { store, deliver } = await startLoneBridge();
  const item = story();
  store.db.connection.exec('BEGIN IMMEDIATE');
  expect(await deliver(created(item), { id: 'locked' })).toBe(503);
  store.db.connection.exec('ROLLBACK');
  expect(await deliver(created(item), { id: 'locked' })).toBe(200);
  await expect.poll(() => store.stories.find(item.no)?.version).toBe(1);
});

// A limit on file size refuses the database's writes and the log's, as a full disk does.
test.runIf(process.platform === 'linux')(
  'a full disk is answered with 503, until there is room',
  async () => {
    const { bridge, store, deliver } = await startLoneBridge();
    const limitFiles = (bytes: string) =>
      execFileSync('prlimit', [`--pid=${bridge.pid}`, `--fsize=${bytes}:`]);
    const [before, during] = [story(), story()];
    expect(await deliver(created(before))).toBe(200);

    limitFiles('1');
    for (let tries = 0; tries < 3; tries++) expect(await deliver(created(during), { id: 'full' })).toBe(503);
    expect(await bridge.health()).toMatchObject({ ok: false });
    limitFiles('unlimited');
    expect(await bridge.health()).toMatchObject({ ok: true });

    expect(await deliver(created(during), { id: 'full' })).toBe(200);
    await expect
      .poll(() => [before, during].map(({ no }) => store.stories.find(no)?.state))
      .toEqual(['queued', 'queued']);
    expect(store.db.connection.pragma('integrity_check', { simple: true })).toBe('ok');
  },
);
