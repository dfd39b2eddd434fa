import { describe, expect, onTestFinished, test } from 'vitest';
import { WORDED_CODES } from '../../../bridge/src/model/failure-codes.ts';
import { DESK_ROUTES } from '../../../bridge/src/protocol/admin.ts';
import { created, story } from '../../support/agency/stories.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, link, agency, send } = await useRig({ settings: { newStoryStatus: 'draft' } });
const item = story();
await send(created(item));

const staleOrder = { no: item.no, version: 9, parts: [0], photos: [], isRepeat: false };
const nobody = { stories: [{ no: 'H-YOK' }] };

const DESK = {
  summary: {},
  hold: { held: false },
  'stories/list': {},
  'stories/categories': {},
  'stories/read': { no: item.no },
  'stories/join': { no: item.no, choice: 'apart', version: 1, storyVersion: 1 },
  'stories/undo-joining': { no: item.no },
  'stories/settle-order': { no: item.no, version: 1, seen: [], chosen: null },
  'stories/cancel': { no: 'H-YOK' },
  'notices/answer-kill': { no: item.no, seen: [], answer: 'put_back' },
  'notices/place': { no: item.no, chosen: item.no },
  'notices/treat-as-news': { no: item.no },
  'deliveries/list': {},
  'deliveries/read': { id: 1 },
  'deliveries/replay': { id: 1 },
  activity: {},
  'sources/list': {},
  categories: {},
  'stories/cities': {},
  'stories/act': { action: 'pick', stories: [{ no: 'H-YOK', version: 1 }] },
  'stories/outcomes': { action: 'pick', ...nobody },
  'wire/read': { no: item.no },
  'wire/photo': { no: item.no, id: 'V-YOK' },
  'photos/list': {},
  'photos/pick': { id: 'V-YOK' },
  'photos/search': {},
  'photos/take': { no: item.no, version: 1, id: 'V-YOK' },
  'photos/progress': { ids: [] },
  'photos/previews': { ids: [], size: 'small' },
  'carrying/offer': { no: item.no },
  'carrying/take': staleOrder,
  'carrying/posts': {},
  'carrying/append': { postId: (await site.post(item)).id, order: staleOrder },
  'searches/list': {},
  'searches/save': { name: 'Kar', filter: {}, notifies: false },
  'searches/open': { id: 1 },
  'searches/remove': { id: 1 },
  'notifications/list': {},
  report: { days: [] },
  'posts/changes': nobody,
  'posts/seen': { stories: [{ no: 'H-YOK', id: 'x' }] },
};

const SETTINGS = {
  'setup/status': {},
  'setup/sample': {},
  'settings/read': {},
  'settings/save': { changes: {} },
  'rules/preview': { rules: [] },
  'feed/status': {},
  'profile/read': {},
  'profile/differences': {},
  'profile/read-again': { deliveries: [] },
  'profile/harmless': { doubt: { kind: 'status', field: 'durum', value: 'yayında' } },
  'sources/status': {},
  'sources/save': { entry: { id: 'kuzey', push: 'superdesk', secret: 'paylaşılan sır' } },
  'sources/test': { entry: { id: 'kuzey' } },
  'sources/pause': { id: 'kuzey' },
  'sources/resume': { id: 'kuzey' },
  'sources/allow-host': { id: 'kuzey', host: 'foto.example' },
  'sources/remove': { id: 'kuzey' },
  'sources/accept-terms': { source: 'kuzey', text: 'Kaynak gösterilmelidir.' },
  'cleaning/try': { source: 'kuzey', cleaning: { clean: true } },
  'upkeep/read': {},
  'upkeep/check': {},
  'upkeep/prepare-download': {},
  'connection/read': {},
  'connection/save': {},
  'connection/make-key': {},
  choices: {},
};

const pathOf = (route: string) => `/yha-haber/v1/desk/${route}`;

async function statusesOf(route: string, payload: object) {
  const path = pathOf(route);
  const withNonce = (nonce: string | null) =>
    site.as('administrator').get(`/index.php?rest_route=${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(nonce && { 'x-wp-nonce': nonce }) },
      body: JSON.stringify(payload),
    });
  return {
    visitor: (await site.visitor.rest(path, payload)).status,
    subscriber: (await site.as('subscriber').rest(path, payload)).status,
    author: (await site.as('author').rest(path, payload)).status,
    editor: (await site.as('editor').rest(path, payload)).status,
    administrator: (await site.as('administrator').rest(path, payload)).status,
    noNonce: (await withNonce(null)).status,
    wrongNonce: (await withNonce('0123456789')).status,
  };
}

const ALWAYS = {
  visitor: 401,
  subscriber: 403,
  author: 403,
  administrator: 200,
  noNonce: 401,
  wrongNonce: 403,
};

describe('each route checks its capability and nonce', () => {
  test('the lists here have every route', async () => {
    const routes: string[] = await site.php('return array_keys(rest_get_server()->get_routes());');
    const ours = routes.filter((route) => route.startsWith(pathOf('')));
    expect(ours.sort()).toEqual(
      Object.keys({ ...DESK, ...SETTINGS })
        .map(pathOf)
        .sort(),
    );
    expect(ours).toEqual(Object.keys(DESK_ROUTES).map(pathOf).sort());
  });

  test.each(Object.entries(DESK))('%s is for editors', async (route, payload) => {
    expect(await statusesOf(route, payload)).toEqual({ ...ALWAYS, editor: 200 });
  });

  test.each(Object.entries(SETTINGS))('%s is for administrators', async (route, payload) => {
    expect(await statusesOf(route, payload)).toEqual({ ...ALWAYS, editor: 403 });
  });
});

test('the bridge itself refuses settings to anyone but an administrator', async () => {
  const user = { id: 2, name: 'editor', administrator: false };
  const reply = await bridge.admin('settings/save', { changes: { lead: 'both' } }, { user });
  expect(reply.status).toBe(403);
});

test('each screen opens only for those who may use it', async () => {
  async function opens(role: 'author' | 'editor' | 'administrator') {
    const pages = ['yha-bridge', 'yha-bridge-deliveries', 'yha-bridge-setup', 'yha-bridge-settings'];
    const replies = await Promise.all(
      pages.map((page) => site.as(role).get(`/wp-admin/admin.php?page=${page}`)),
    );
    return replies.map(({ status }) => status);
  }
  expect(await opens('author')).toEqual([403, 403, 403, 403]);
  expect(await opens('editor')).toEqual([200, 200, 403, 403]);
  expect(await opens('administrator')).toEqual([200, 200, 200, 200]);
});

test('an administrator can let authors read the wire, and no more', async () => {
  const author = site.as('author');
  const secret = story({ ambargo: '2099-01-01T00:00:00Z' });
  await send(created(secret));
  await bridge.set({ authorsRead: true });
  onTestFinished(() => bridge.set({ authorsRead: false }));
  const opens = async (page: string) => (await author.get(`/wp-admin/admin.php?page=${page}`)).status;
  await expect.poll(() => opens('yha-bridge')).toBe(200);
  expect(await opens('yha-bridge-photos')).toBe(403);
  expect((await site.as('subscriber').rest(pathOf('stories/list'), {})).status).toBe(403);

  const calls = Object.entries({ ...DESK, ...SETTINGS });
  const answered = [];
  for (let from = 0; from < calls.length; from += 25) {
    const some = calls.slice(from, from + 25);
    const { body } = await author.rest('/yha-haber/v1/together', {
      calls: some.map(([route, data]) => ({
        path: pathOf(route),
        method: 'POST',
        body: JSON.stringify(data),
      })),
    });
    answered.push(...some.filter((_, at) => body[at].ok).map(([route]) => route));
    expect(JSON.stringify(body)).not.toContain(secret.no);
  }
  expect(answered.sort()).toEqual(
    Object.keys(DESK_ROUTES)
      .filter((route) => DESK_ROUTES[route].forReaders)
      .sort(),
  );
  expect((await author.rest(pathOf('stories/list'), {})).body.result.rows).toMatchObject([
    { no: item.no, post: null },
  ]);
  expect((await author.rest(pathOf('wire/read'), { no: secret.no })).status).toBe(404);
  const elsewhere = { calls: [{ path: '/wp/v2/posts', method: 'GET' }] };
  expect((await author.rest('/yha-haber/v1/together', elsewhere)).status).toBe(400);

  await bridge.set({ authorsRead: false });
  const user = { id: 3, name: 'author', administrator: false, readsOnly: true };
  expect((await bridge.admin('stories/list', {}, { user })).status).toBe(403);
});

test('no secret reaches the browser', async () => {
  const administrator = site.as('administrator');
  let seen = (await administrator.get('/wp-admin/admin.php?page=yha-bridge-setup')).text;
  for (const [route, payload] of Object.entries({ ...DESK, ...SETTINGS })) {
    seen += JSON.stringify((await administrator.rest(pathOf(route), payload)).body);
  }
  for (const secret of [link.key, agency.secret, agency.apiKey]) expect(seen).not.toContain(secret.slice(6));
});

test.each([
  ['stories/list', { after: 'page two' }],
  ['stories/list', { view: 'everything' }],
  ['stories/read', {}],
  ['hold', { held: 'perhaps' }],
  ['deliveries/read', { id: 'first' }],
  ['stories/act', { action: 'publish', stories: [{}] }],
  ['settings/save', { changes: 5 }],
])('%s refuses %j', async (route, payload) => {
  expect((await site.as('administrator').rest(pathOf(route), payload)).status).toBe(400);
});

test("every failure's code has a wording, which the translations' test requires in Turkish", async () => {
  const worded: string[] = await site.php('return array_keys(YhaBridge\\Admin\\Causes::all(true));');
  expect(worded.sort()).toEqual(WORDED_CODES.toSorted());
});
