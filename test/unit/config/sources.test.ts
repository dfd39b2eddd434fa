import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../../bridge/src/config/config.ts';
import { readWires } from '../../../bridge/src/config/sources.ts';
import { Secrets } from '../../../bridge/src/sources/wires/secrets.ts';
import { asOnWindows } from '../../support/commands.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';
import { newSecret } from '../../support/signing.ts';

function saved(content: unknown) {
  const folder = newFolder('sources');
  onTestFinished(() => removeFolder(folder));
  const file = path.join(folder, 'sources.json');
  fs.writeFileSync(
    file,
    typeof content === 'string' ? content : asOnWindows(JSON.stringify(content, null, 2)),
  );
  return { YHA_SOURCES: file };
}
const url = 'https://kent.example/feed';

test('reads each way in, however its words and numbers are spelt', () => {
  const environment = saved([
    { id: 'dosya', folder: 'gelen', emptyEmbargo: 'None' },
    {
      id: 'iha',
      name: 'İHA',
      preset: 'İHA',
      url: '${IHA_URL}',
      everySeconds: '40',
      mediaHosts: 'https://foto.example/',
    },
    { id: 'merkez', push: 'Superdesk', secret: 'a${B}c', timeZone: null },
  ]);

  expect(
    readWires({ ...environment, IHA_URL: 'https://abone:p%40rola@kent.example/feed', B: '"$&' }),
  ).toMatchObject([
    {
      name: 'dosya',
      folder: path.join(path.dirname(environment.YHA_SOURCES), 'gelen'),
      emptyEmbargo: 'none',
    },
    {
      preset: 'iha',
      url: new URL(url),
      login: { user: 'abone', password: 'p@rola' },
      everySeconds: 40,
      mediaHosts: ['foto.example'],
    },
    { scheme: 'superdesk', secret: 'a"$&c', timeZone: null },
  ]);
});

test.for([
  [[{ id: 'a', url, everySecond: 5 }], 'Source 1 (a): "everySecond" is not one of id, name,'],
  [[{ id: 'a', url, everySeconds: 0 }], '"everySeconds" must be a whole number from 1'],
  [[{ id: 'a', url: '${YOK}' }], '"url" needs the variable YOK'],
  [[{ id: 'a', url: 'ftp://abone:gizli@kent.example' }], '"url" must start with http'],
  [[{ id: 'a', url, folder: 'gelen' }], 'needs exactly one of'],
  [[{ id: 'a', url, timeZone: 'Ankara' }], '"timeZone" must name a zone'],
  [[{ id: 'a', folder: 'gelen', password: 'gizli' }], '"password" needs "url"'],
  [[{ id: 'a', push: 'superdesk' }], '"secret" is missing'],
  [[{ id: 'a', push: 'standard-webhooks', secret: 'gizli' }], '"secret" must be "whsec_"'],
  [[{ id: 'yha', url }], `"id" is the bridge's own`],
  [[{ url }], 'Source 1: "id" is missing'],
  [
    [
      { id: 'a', url },
      { id: 'a', url },
    ],
    'Source 2 (a): "id" is already taken',
  ],
  [Array.from({ length: 101 }, (_, at) => ({ id: `k${at}`, url })), 'more than 100 sources'],
  [{ id: 'a', url }, 'must be a list'],
  ['[\n{ "password": "gizli",\n}]', 'not valid JSON at line 3'],
] as const)('refuses a mistake by its key, and repeats no value: %#', ([content, cause]) => {
  expect(() => readWires(saved(content))).toThrow(cause);
  expect(() => readWires(saved(content))).not.toThrow('gizli');
});

test("YHA's secret may be left out only when another source is listed", () => {
  const required = { YHA_LINK_KEY: newSecret(), WP_URL: 'https://haber.example' };

  expect(readConfig({ ...required, ...saved([{ id: 'a', url }]) }).webhookKeys).toBeNull();
  expect(() => readConfig({ ...required, ...saved([]) })).toThrow('YHA_WEBHOOK_SIRRI is not set');
});

test('a password is masked in every spelling, and a short one leaves the words of a story alone', () => {
  const [wire] = readWires(
    saved([{ id: 'a', url: `${url}?UserPassword=Ş%26fre-2026x&Sehir=35`, user: 'abone', password: '1923' }]),
  );
  const secrets = new Secrets(wire!);
  const address = `${url}?p=${encodeURIComponent('Ş&fre-2026x')}&q=1923`;

  expect(secrets.maskText(`${address} Ş&amp;fre-2026x`)).not.toMatch(/fre-2026x|1923/);
  expect(secrets.unmask(secrets.maskText(address))).toBe(address);
  expect(secrets.maskText('<p>1923 yılında 35 kişi</p>')).toBe('<p>1923 yılında 35 kişi</p>');
});
