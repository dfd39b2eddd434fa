import { afterEach, expect, onTestFinished, test } from 'vitest';
import { VERSION } from '../../../bridge/src/model/version.ts';
import { LINK_PROTOCOL } from '../../../bridge/src/protocol/link.ts';
import { ALERT_WORDING } from '../../../bridge/src/monitor/alerts/wording.ts';
import { listen } from '../../support/net.ts';
import { useSite } from '../../support/use.ts';

const { site, bridgePort } = await useSite();
const administrator = site.as('administrator');

const since = '2026-03-01T09:00:00.000Z';
const STUCK = { kind: 'stuck_queue', since, cause: '<b>Full</b> & slow', ...ALERT_WORDING.stuck_queue };

/** Answers `admin/health` as a bridge of any version would. */
async function bridgeAnswering(result: object) {
  const calls: string[] = [];
  const server = await listen((request, response) => {
    calls.push(request.url!);
    response.end(
      JSON.stringify({
        yhaBridge: LINK_PROTOCOL,
        result: { version: VERSION, alerts: [], sleeps: [], attention: 0, ...result },
      }),
    );
  }, bridgePort);
  onTestFinished(server.close);
  return calls;
}

const watch = () => site.php(`do_action('yha_bridge_watch');`);
const check = async (name: string) => (await administrator.rest(`/yha-haber/v1/health/${name}`)).body;

let earlierMail = 0;
const subjects = () =>
  site
    .mail()
    .slice(earlierMail)
    .map(({ subject }) => subject);

afterEach(async () => {
  await site.php(`delete_option('yha_bridge_alerts'); delete_option('yha_bridge_unreachable_since');`);
  earlierMail = site.mail().length;
});

test('the plugin mails once when the bridge has missed two checks, and once when it is back', async () => {
  await watch();
  expect(subjects()).toEqual([]);
  await watch();
  await watch();
  expect(subjects()).toEqual(['[Deneme Gazetesi] YHA Bridge: WordPress cannot reach the bridge']);
  expect(site.mail().at(-1)?.to).toBe('administrator@example.test');

  await bridgeAnswering({});
  await watch();
  await watch();
  expect(subjects().slice(1)).toEqual([
    '[Deneme Gazetesi] YHA Bridge: Resolved: WordPress cannot reach the bridge',
  ]);
});

test('a mail that could not be sent is tried again at the next check', async () => {
  await bridgeAnswering({ alerts: [STUCK] });
  const mend = site.muPlugin(`add_filter('pre_wp_mail', '__return_false');`);
  await watch();
  mend();
  expect(subjects()).toEqual([]);
  await watch();
  await watch();
  expect(subjects()).toEqual([expect.stringContaining('The queue is stuck')]);
});

test('the notice is for the desk alone, shows an error as text, and asks nothing of the bridge', async () => {
  const calls = await bridgeAnswering({ alerts: [STUCK] });
  await watch();
  calls.length = 0;
  expect((await site.as('editor').get('/wp-admin/edit.php')).text).toContain('The queue is stuck');
  expect((await site.as('administrator').get('/wp-admin/edit.php')).text).toContain(
    '&lt;b&gt;Full&lt;/b&gt; &amp; slow',
  );
  expect((await site.as('author').get('/wp-admin/edit.php')).text).not.toContain('The queue is stuck');
  expect(calls).not.toContain('/admin/health');
});

test("mail is in the site's language and time zone", async () => {
  onTestFinished(site.muPlugin(`add_filter('locale', fn () => 'tr_TR');`));
  const quiet = {
    kind: 'source_quiet',
    source: 'wire:iha',
    sourceName: 'İHA',
    since,
    ...ALERT_WORDING.source_quiet,
  };
  await bridgeAnswering({ alerts: [STUCK, quiet] });
  await watch();
  expect(subjects()).toEqual([
    '[Deneme Gazetesi] YHA Bridge: Kuyruk ilerlemiyor',
    '[Deneme Gazetesi] YHA Bridge: İHA kaynağından haber gelmiyor',
  ]);
  expect(site.mail().at(-1)?.message).toMatch(/Başlangıç: .* 12:00/);
});

test('Site Health is critical while the bridge does not answer, and is for administrators', async () => {
  expect(await check('link')).toMatchObject({
    status: 'critical',
    description: expect.stringContaining('does not answer'),
  });
  expect((await site.as('editor').rest('/yha-haber/v1/health/link')).status).toBe(403);
});

test('Site Health shows the open alerts', async () => {
  await bridgeAnswering({ alerts: [STUCK] });
  expect(await check('link')).toMatchObject({ status: 'good' });
  expect(await check('wire')).toMatchObject({
    status: 'critical',
    description: expect.stringContaining('The queue is stuck'),
  });
});

test('Site Health warns when the bridge has slept through a poll or a release', async () => {
  const sleeps = [];
  await bridgeAnswering({ sleeps });
  expect(await check('awake')).toMatchObject({ status: 'good' });
  sleeps.push({ from: since, to: '2026-03-01T09:40:00.000Z', sources: ['<İHA>'], releases: 2 });
  expect(await check('awake')).toMatchObject({
    status: 'recommended',
    description: expect.stringMatching(/12:00 to .* 12:40.*&lt;İHA&gt;.*delayed: 2.*wp-cron\.php/),
  });
});

test.each([
  ['99.0.0', 'Upgrade the YHA Bridge plugin'],
  ['0.0.1', 'Upgrade the bridge'],
])('beside a bridge at %s, Site Health says which to upgrade', async (version, advice) => {
  await bridgeAnswering({ version });
  expect(await check('link')).toMatchObject({
    status: 'recommended',
    label: expect.stringContaining(advice),
  });
});

test('the check is scheduled while the plugin is active, and Site Health says when it does not run', async () => {
  const status = () =>
    site.php(
      `return apply_filters('site_status_tests', [])['direct']['yha_bridge_watch']['test']()['status'];`,
    );
  expect(await status()).toBe('good');
  await site.php(`
    wp_clear_scheduled_hook('yha_bridge_watch');
    wp_schedule_single_event(time() - HOUR_IN_SECONDS, 'yha_bridge_watch');`);
  expect(await status()).toBe('recommended');

  const next = await site.php(`
    require_once ABSPATH . 'wp-admin/includes/plugin.php';
    deactivate_plugins('yha-bridge/yha-bridge.php');
    return wp_next_scheduled('yha_bridge_watch');`);
  expect(next).toBe(false);
});
