import fs from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LINK_PROTOCOL } from '../../../bridge/src/protocol/link.ts';
import { identityOf, linkHeaders, storyWrite } from '../../support/link-client.ts';
import { listen } from '../../support/net.ts';
import { hmac, newSecret, unixSeconds } from '../../support/signing.ts';
import { useSite } from '../../support/use.ts';

const { site, link, bridgePort } = await useSite();
const settings = {
  showTimes: false,
  correctionNotice: '',
  alertEmail: '',
  keepHistoryDays: 730,
  authorsRead: false,
};
const batchOf = (...items: unknown[]) => ({ items, budgetMs: 60_000 });

describe('calls to the site', () => {
  test('the ping that pairs learns the site, with a proof that the plugin answered', async () => {
    const { body } = await link.request('ping', {}, { home: null, nonce: 'n-1' });
    expect(body).toMatchObject({ yhaBridge: LINK_PROTOCOL, home: identityOf(site.url), rewound: false });
    expect(body.proof).toBe(hmac(link.key, 'reply\nn-1\n', identityOf(site.url)));
    expect(body.result.webhookUrl).toBe(`${site.url}/wp-json/yha-haber/v1/bildirim`);
  });

  test.each([
    ['another key', { key: newSecret() }, 401, 'bad_signature'],
    ['the signature of another route', { route: 'link/ping' }, 401, 'bad_signature'],
    ['the signature of the other direction', { direction: 'to-bridge' }, 401, 'bad_signature'],
    ['an old time', { timestamp: unixSeconds() - 360 }, 401, 'clock_skew'],
    ['a time ahead', { timestamp: unixSeconds() + 3600 }, 401, 'clock_skew'],
    ['a time with a letter', { timestamp: `${unixSeconds()}x` }, 401, 'clock_skew'],
    ['the identity of another site', { home: 'staging.example' }, 409, 'site_mismatch'],
    ['no identity', { home: null }, 409, 'site_mismatch'],
    ['an older protocol', { protocol: LINK_PROTOCOL - 1 }, 409, 'protocol_mismatch'],
    ['a newer protocol', { protocol: LINK_PROTOCOL + 1 }, 409, 'protocol_mismatch'],
  ] as const)('a write with %s is refused', async (_, signing, status, code) => {
    const item = storyWrite();
    const reply = await link.request('write', batchOf(item), signing);
    expect(reply).toMatchObject({ status, body: { yhaBridge: LINK_PROTOCOL, error: { code } } });
    expect(await site.posts(item)).toEqual([]);
  });

  test("an administrator's login is no signature", async () => {
    const call = { seenMark: 0, payload: batchOf(storyWrite()) };
    expect((await site.as('administrator').rest('/yha-haber/v1/link/write', call)).status).toBe(401);
  });

  test.each(['', 'whsec_', 'whsec_c2hvcnQ='])('the key "%s" in WordPress verifies nothing', async (key) => {
    onTestFinished(site.define({ YHA_LINK_KEY: key }));
    const reply = await link.request('ping', {}, { key });
    expect(reply).toMatchObject({ status: 503, body: { error: { code: 'not_configured' } } });
  });

  test('a payload that lacks a member is refused with its name', async () => {
    const reply = await link.request('cancel', { no: 'H-1', hadPost: false });
    expect(reply).toMatchObject({ status: 400, body: { error: { code: 'bad_request' } } });
    expect(reply.body.error.message).toMatch(/\bids\b/);
  });

  test("checking a call against its schema leaves nothing in PHP's log", async () => {
    const before = site.log();
    const item = storyWrite({
      meta: { spot: 'Sis' },
      media: [{ id: 'V-1', offset: null, words: null }],
      terms: { byField: { il: ['Van'] } },
    });
    expect(
      await link.write({ ...item, embargo: { kind: 'until', at: new Date(0).toISOString() } }),
    ).toMatchObject({ outcome: 'created' });
    expect(await link.cancel(item)).toMatchObject({ outcome: 'cancelled' });
    expect(site.log()).toBe(before);
  });

  test('a plugin that was copied without its schemas says so, and writes nothing', async () => {
    const folder = path.join(site.root, 'wp-content/plugins/yha-bridge/schemas');
    fs.renameSync(folder, `${folder}-away`);
    onTestFinished(() => fs.renameSync(`${folder}-away`, folder));
    const item = storyWrite();
    const { status, body } = await link.request('write', batchOf(item));
    expect([status, body.error.message]).toEqual([503, expect.stringContaining('plugin-zip')]);
    expect(await site.posts(item)).toEqual([]);
  });

  test.each([
    `add_filter('rest_authentication_errors', $refuse);`,
    `add_filter('rest_pre_dispatch', $refuse);`,
  ])('only the signed routes pass a plugin that demands a login: %s', async (hook) => {
    const refuse = `$refuse = fn () => new WP_Error('login', 'Log in', ['status' => 401]);`;
    onTestFinished(site.muPlugin(refuse + hook));
    expect((await link.request('ping')).status).toBe(200);
    expect((await link.request('ping', {}, { key: newSecret() })).body.error.code).toBe('bad_signature');
    expect((await site.visitor.rest('/wp/v2/posts')).status).toBe(401);
  });

  test('the mark grows with each write, and a site that is behind says so', async () => {
    const { mark } = (await link.request('ping')).body;
    expect((await link.request('changes', { acknowledged: [], settings })).body.mark).toBe(mark);
    const written = await link.request('write', batchOf(storyWrite()), { seenMark: mark });
    expect(written.body).toMatchObject({ mark: mark + 1, rewound: false });
    const behind = await link.request('write', batchOf(storyWrite()), { seenMark: mark + 9 });
    expect(behind.body).toMatchObject({ mark: mark + 1, rewound: true, result: [{ outcome: 'created' }] });
  });

  test('the ledger tells keys apart by their bytes, and pages in that order', async () => {
    const keys = ['zz-0012', 'zz-12', 'zz-A', 'zz-S', 'zz-a', "zz-o'%s", 'zz-Ş'];
    for (const no of keys) await link.cancel({ no });
    const first = await link.call('ledger', { after: 'zz-', limit: 4 });
    const rest = await link.call('ledger', { after: first.at(-1).no, limit: 4 });
    expect([...first, ...rest].map(({ no }) => no)).toEqual(keys);
  });

  test('what people do stays in the journal until it is acknowledged', async () => {
    const item = storyWrite();
    const { entry } = await link.write(item);
    const route = `/wp/v2/posts/${entry.postId}`;
    await site.as('editor').rest(route, { status: 'draft', title: `Bizim başlık ${item.no}` });
    await site.as('editor').rest(`${route}?force=true`, undefined, 'DELETE');

    const { lines, entries } = await link.call('changes', { acknowledged: [], settings });
    expect(lines).toMatchObject([
      { no: item.no, actor: 'editor', action: 'status_changed', detail: { from: 'publish', to: 'draft' } },
      { action: 'edited', detail: {} },
      { action: 'deleted' },
    ]);
    expect(entries).toMatchObject([{ no: item.no, postStatus: 'deleted' }]);
    expect(entries[0].revision).toBeGreaterThan(entry.revision);

    const acknowledged = lines.slice(0, 2).map(({ id }) => id);
    expect((await link.call('changes', { acknowledged, settings })).lines).toEqual(lines.slice(2));
  });
});

describe('calls to the bridge', () => {
  const CALL = `
    wp_set_current_user(2);
    $result = YhaBridge\\Link\\Bridge::call('admin/status');
    return is_wp_error($result) ? [$result->get_error_code(), $result->get_error_data()['status']] : $result;`;

  test('are signed and name their user', async () => {
    let call;
    const bridge = await listen(async (request, response) => {
      call = { headers: request.headers, body: String(await buffer(request)) };
      response.end(JSON.stringify({ yhaBridge: LINK_PROTOCOL, result: { waiting: 3 } }));
    }, bridgePort);
    onTestFinished(bridge.close);

    expect(await site.php(CALL)).toEqual({ waiting: 3 });
    expect(call.body).toBe(
      '{"user":{"id":2,"name":"editor","administrator":false,"readsOnly":false},"payload":{}}',
    );
    const signing = {
      key: link.key,
      direction: 'to-bridge',
      route: 'admin/status',
      home: identityOf(site.url),
      timestamp: call.headers['x-yha-timestamp'],
      nonce: call.headers['x-yha-nonce'],
    } as const;
    expect(call.headers).toMatchObject(linkHeaders(signing, call.body));
  });

  const refusal = (code: string, yhaBridge = LINK_PROTOCOL) =>
    JSON.stringify({ yhaBridge, error: { code, message: 'No' } });

  test.each([
    [409, refusal('protocol_mismatch', LINK_PROTOCOL + 1), ['older_plugin', 502]],
    [409, refusal('protocol_mismatch', LINK_PROTOCOL - 1), ['older_bridge', 502]],
    [404, refusal('unknown_route', LINK_PROTOCOL - 1), ['older_bridge', 502]],
    [200, '<html>Welcome</html>', ['not_the_bridge', 502]],
    [401, refusal('bad_signature'), ['bad_signature', 502]],
    [404, refusal('unknown_story'), ['unknown_story', 404]],
  ])('a reply of %i %s is an error', async (status, body, error) => {
    const bridge = await listen((_, response) => response.writeHead(status).end(body), bridgePort);
    onTestFinished(bridge.close);
    expect(await site.php(CALL)).toEqual(error);
  });

  test('a stopped bridge is an error', async () => {
    expect(await site.php(CALL)).toEqual(['bridge_unreachable', 503]);
  });
});
