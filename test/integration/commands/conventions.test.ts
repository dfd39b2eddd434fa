import fs from 'node:fs';
import { expect, test } from 'vitest';
import { created, story } from '../../support/agency/stories.ts';
import { freshInstall, runJson, saveFile } from '../../support/commands.ts';
import { startLoneBridge } from '../../support/lone-bridge.ts';
import { freePort } from '../../support/net.ts';
import { newSecret } from '../../support/signing.ts';

test.each([
  'status',
  'story H-1',
  'replay --failed',
  'pause',
  'resume',
  'audit',
  'relink',
  'backup copy.sqlite',
  'export',
  'settings get',
])('"%s" says that there is no database, and makes none', async (command) => {
  const WP_URL = `http://127.0.0.1:${await freePort()}`;
  const bridge = await freshInstall({ YHA_WEBHOOK_SIRRI: newSecret(), YHA_LINK_KEY: newSecret(), WP_URL });
  expect(await runJson(bridge, command.split(' '))).toEqual({
    exit: 1,
    error: { code: 'no_database', message: expect.stringContaining(bridge.env.YHA_DATA_DIR!) },
  });
  expect(fs.readdirSync(bridge.folder)).toEqual([]);
});

test.each([
  'publish',
  'story',
  'status --verbose',
  'replay',
  'replay --failed --story H-1',
  'audit --wait soon',
  'send x.json --id şimşek',
  'doctor --door haber.example',
])('"%s" is wrong usage', async (command) => {
  const reply = await runJson(await freshInstall(), command.split(' '));
  expect(reply).toMatchObject({ exit: 2, error: { code: 'usage' } });
});

test("the agency's text cannot act on the terminal", async () => {
  const { bridge, store, deliver } = await startLoneBridge();
  const item = story({ baslik: 'Sis \u202egeri\u001b[2J döndü', ambargo: 'yarın' });
  await deliver(created(item));
  await expect.poll(() => store.stories.find(item.no)?.version).toBe(1);
  store.history.add(item.no, 'edited', {}, 'Deniz\u001b]0;x\u0007\nState  published');
  saveFile(bridge, 'story.json', created(item));

  const commands = [
    ['story', item.no],
    ['story', item.no, '--json'],
    ['story', 'H-\u001b[2J'],
    ['export'],
    ['send', 'story.json', '--dry-run'],
  ];
  for (const command of commands) {
    const { stdout, stderr } = await bridge.run(command);
    expect(stdout + stderr).toMatch(/\\u(202e|001b)/);
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e|^State {2}published/mu);
  }
  expect((await runJson(bridge, ['story', item.no])).title).toContain('\u202egeri');
});
