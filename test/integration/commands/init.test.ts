import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { readEnvironment } from '../../../bridge/src/config/environment.ts';
import { asOnWindows, freshInstall, runJson, saveFile } from '../../support/commands.ts';
import { newSecret } from '../../support/signing.ts';

const KEY = /^whsec_[\w+/]{43}=$/;
const saved = (file: string) => readEnvironment(file, {});

test('writes a private .env with a key of its own, and prints that key for wp-config.php', async () => {
  const [bridge, other] = [await freshInstall(), await freshInstall()];
  const { code, stdout } = await bridge.run(['init']);
  const { file: otherFile } = await runJson(other, ['init']);
  const file = path.join(bridge.folder, '.env');

  expect(code).toBe(0);
  expect(saved(file)).toEqual({ YHA_LINK_KEY: expect.stringMatching(KEY) });
  expect(saved(otherFile)).not.toEqual(saved(file));
  expect(stdout).toContain(`define('YHA_LINK_KEY', '${saved(file).YHA_LINK_KEY}');`);
  expect(fs.statSync(file).mode & 0o777).toBe(0o600);
});

test('leaves a .env that has a key alone, until a new key is asked for', async () => {
  const bridge = await freshInstall();
  const key = newSecret();
  const text = `# notlar\nexport YHA_LINK_KEY = ${key}\nYHA_WEBHOOK_SIRRI=${newSecret()}\n`;
  const file = saveFile(bridge, '.env', text);

  expect(await runJson(bridge, ['init'])).toMatchObject({ exit: 1, error: { code: 'env_exists' } });
  expect(fs.readFileSync(file, 'utf8')).toBe(text);

  expect(await runJson(bridge, ['init', '--new-key'])).toMatchObject({ exit: 0, outcome: 'key_replaced' });
  const newKey = saved(file).YHA_LINK_KEY;
  expect(newKey).not.toBe(key);
  expect(fs.readFileSync(file, 'utf8')).toBe(text.replace(` ${key}`, newKey!));
});

test.each([
  ['no line for it', 'WP_URL="https://haber.example" '],
  ['an empty line for it', 'YHA_LINK_KEY=""\nWP_URL=https://haber.example'],
])('adds the key to a .env from Windows that has %s', async (_what, text) => {
  const bridge = await freshInstall();
  const file = saveFile(bridge, '.env', asOnWindows(text));
  expect(await runJson(bridge, ['init'])).toMatchObject({ exit: 0, outcome: 'key_added' });
  expect(saved(file)).toEqual({ WP_URL: 'https://haber.example', YHA_LINK_KEY: expect.stringMatching(KEY) });
  expect(fs.readFileSync(file, 'utf8')).not.toMatch(/[^\r]\n/);
});

test('does not rewrite a .env that it cannot read', async () => {
  const bridge = await freshInstall();
  const bytes = Buffer.from(asOnWindows(`YHA_LINK_KEY=${newSecret()}`), 'utf16le');
  const file = saveFile(bridge, '.env', bytes);
  const { code, stderr } = await bridge.run(['init', '--new-key']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('UTF-8')]);
  expect(fs.readFileSync(file)).toEqual(bytes);
});
