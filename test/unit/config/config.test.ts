import { expect, test } from 'vitest';
import { readConfig } from '../../../bridge/src/config/config.ts';
import { webhookKeysOf } from '../../../bridge/src/sources/yha/source.ts';
import { newSecret } from '../../support/signing.ts';
import { startCatalog } from '../../support/wires/catalog.ts';
import { newStore } from '../upkeep/store.ts';

const good = { YHA_WEBHOOK_SIRRI: newSecret(), YHA_LINK_KEY: newSecret(), WP_URL: 'https://news.example' };
const api = { YHA_API_URL: 'https://api.example/v1/', YHA_API_KEY: 'key' };

const agencyIn = (environment) => startCatalog(newStore(), environment).find('yha');

test('two variables are enough, and the sources can be added later', () => {
  const { YHA_LINK_KEY, WP_URL } = good;
  expect(readConfig({ YHA_LINK_KEY, WP_URL })).toMatchObject({ host: '127.0.0.1', port: 8787 });
  expect(agencyIn({ YHA_LINK_KEY, WP_URL, YHA_MEDIA_HOSTS: 'foto.example' })).toBeUndefined();
});

test.each([' ', ',', ', ', '\n'])('secrets may be separated by %j', (separator) => {
  const agency = agencyIn({
    ...good,
    YHA_WEBHOOK_SIRRI: [newSecret(), newSecret()].join(separator),
  });
  expect(webhookKeysOf(agency).map((key) => key.length)).toEqual([32, 32]);
});

test('an address loses its trailing slash and keeps its folder', () => {
  const config = readConfig({ ...good, ...api, WP_URL: 'HTTPS://News.Example/haber/' });
  expect(config.wordpressUrl).toBe('https://news.example/haber');
});

test('media hosts may be written as hosts or as addresses', () => {
  const { entry } = agencyIn({
    ...good,
    YHA_MEDIA_HOSTS: 'Foto.example, https://video.example:8443/klip',
  });
  expect(entry.mediaHosts).toEqual(['foto.example', 'video.example:8443']);
});

test.each(['http://127.0.0.1:9000', 'http://localhost', 'http://[::1]:9000'])(
  'the API may be plain http at %s',
  (url) => {
    const environment = { ...good, ...api, YHA_API_URL: url };
    readConfig(environment);
    expect(agencyIn(environment).entry.url).toBe(`${url}/`);
  },
);

test.each([
  ['YHA_WEBHOOK_SIRRI', ',', /is not set/],
  ['YHA_WEBHOOK_SIRRI', 'whsec_', /too short/],
  ['YHA_WEBHOOK_SIRRI', 'whsec_YWJj', /too short/],
  ['YHA_WEBHOOK_SIRRI', `v1,${newSecret()}`, /followed by base64/],
  ['YHA_WEBHOOK_SIRRI', `“${newSecret()}”`, /followed by base64/],
  ['YHA_LINK_KEY', 'hunter2', /Set-up screen or with "yha-bridge init"/],
  ['YHA_LINK_KEY', good.YHA_WEBHOOK_SIRRI, /same as YHA_WEBHOOK_SIRRI/],
  ['WP_URL', 'news.example', /must start with http/],
  ['WP_URL', 'https://editor:hunter2@news.example', /password/],
  ['YHA_API_URL', 'http://api.example', /must use https/],
  ['YHA_API_URL', 'http://127.0.0.1.example', /must use https/],
  ['YHA_API_URL', 'api.example', /must start with http/],
  ['YHA_API_KEY', undefined, /is not set/],
  ['YHA_API_KEY', 'Bearer hunter2', /on its own/],
  ['YHA_MEDIA_HOSTS', '*.example', /whole host names/],
  ['YHA_BRIDGE_PORT', 'seksen', /port number/],
  ['YHA_BRIDGE_PORT', '70000', /port number/],
])('a bad %s is named, with its fix (%#)', (name, value, fix) => {
  const read = () => readConfig({ ...good, ...api, [name]: value });
  expect(read).toThrow(new RegExp(`- ${name} `));
  expect(read).toThrow(fix);
  expect(read).not.toThrow(/hunter2|whsec_\w{8}/);
});

test('every missing variable is named at once', () => {
  expect(() => readConfig({})).toThrow(/YHA_LINK_KEY[^]*WP_URL/);
});
