import { expect, onTestFinished, test } from 'vitest';
import { LINK_PROTOCOL } from '../../../bridge/src/protocol/link.ts';
import { cancelled, created, story } from '../../support/agency/stories.ts';
import { advance, hurry, liveThrough } from '../../support/time.ts';
import { switchPlugin } from '../../support/site/plugin.ts';
import { useRig } from '../../support/use.ts';

const { site, bridge, proxy, deliver, send } = await useRig();

const rowOf = async ({ no }) => (await bridge.admin('stories/read', { no })).body.result.story;
const linkFailure = async () => (await bridge.admin('setup/status')).body.result.link.failure;

/** The header is not signed, so this makes the plugin take the bridge for an older one. */
const mismatch = () => site.muPlugin(`$_SERVER['HTTP_X_YHA_PROTOCOL'] = '${LINK_PROTOCOL - 1}';`);

test('an idle bridge calls the site once a minute', async () => {
  await hurry(expect.poll(() => proxy.calls.map(({ route }) => route)).toContain('link/changes'));
  await bridge.idle();
  await advance(60);
  proxy.calls.length = 0;
  await liveThrough(150, 10);
  expect(proxy.calls.map(({ route }) => route)).toEqual(['link/changes', 'link/changes']);
});

test("an editor's change, a setting and the plugin's absence do not wait for that call", async () => {
  const item = story();
  await send(created(item));
  const { id } = await site.post(item);
  // The next call is now a minute away, which is longer than the polls below wait.
  await advance(60);

  await site.as('editor').rest(`/wp/v2/posts/${id}`, { status: 'draft' });
  await expect.poll(async () => (await rowOf(item)).state).toBe('draft');
  await advance(60);

  await bridge.set({ keepHistoryDays: 400 });
  const onSite = () => site.php(`return get_option('yha_bridge_site_settings')['keepHistoryDays'];`);
  await expect.poll(onSite).toBe(400);

  await switchPlugin(site, 'off');
  await expect.poll(linkFailure).toMatchObject({ code: 'plugin_missing' });
  await switchPlugin(site, 'on');
  await hurry(expect.poll(linkFailure).toBeNull());
});

test('while the two sides differ, deliveries wait and the bridge says why', async () => {
  const [live, waiting] = [story(), story()];
  await send(created(live));
  const upgrade = mismatch();
  onTestFinished(upgrade);
  await deliver(created(waiting));
  await deliver(cancelled(live));
  // This is longer than a job's five attempts take.
  for (let round = 0; round < 6; round++) await advance(10);

  expect(await linkFailure()).toMatchObject({
    code: 'protocol_mismatch',
    message: expect.stringContaining('Upgrade the bridge.'),
  });
  expect(await rowOf(waiting)).toMatchObject({ state: 'queued', failure: null });
  expect(await site.posts(waiting)).toEqual([]);

  upgrade();
  await hurry(bridge.idle());
  expect([(await site.post(waiting)).status, (await site.post(live)).status]).toEqual(['publish', 'trash']);
  expect(await linkFailure()).toBeNull();
});

test('a result in the wrong form is not believed, and costs only its own story', async () => {
  const [first, spoiled, last] = [story(), story(), story()];
  onTestFinished(
    site.muPlugin(`add_filter('rest_post_dispatch', function ($response, $server, $request) {
      if ($request->get_route() !== '/yha-haber/v1/link/write') return $response;
      foreach ($response->data['result'] as &$result) {
        if ($result['no'] === '${spoiled.no}') $result['entry']['cancelled'] = 'no';
      }
      return $response;
    }, 10, 3);`),
  );
  const comeBack = proxy.goDown();
  for (const item of [first, spoiled, last]) await deliver(created(item));
  await advance(1);
  comeBack();
  await hurry(bridge.idle());

  const inOneCall = ({ body }) => [first, spoiled, last].every(({ no }) => body.includes(no));
  expect(proxy.calls.some(inOneCall)).toBe(true);
  expect((await rowOf(spoiled)).failure).toMatchObject({
    code: 'invalid_reply',
    message: expect.stringContaining('[0].entry.cancelled'),
  });
  for (const item of [first, last])
    expect(await rowOf(item)).toMatchObject({ state: 'published', failure: null });
});
