import { describe, expect, onTestFinished, test } from 'vitest';
import {
  cancelled,
  corrected,
  created,
  envelope,
  nextVersion,
  paragraphs,
  story,
} from '../../support/agency/stories.ts';
import { act, deskOf } from '../../support/desk.ts';
import { sendShopWebhook } from '../../support/shop.ts';
import { newSecret, unixSeconds } from '../../support/signing.ts';
import { useRig } from '../../support/use.ts';

const SHOP_KEY = 'dukkanin-anahtari';
const { site, bridge, agency, deliver, send } = await useRig({
  settings: { newStoryStatus: 'draft' },
  env: { WC_WEBHOOK_SECRET: SHOP_KEY },
});
const desk = deskOf(site.as('administrator'));

async function change(changes: object) {
  const { settings } = await desk('settings/read');
  onTestFinished(() => desk('settings/save', { changes: settings }));
  return desk('settings/save', { changes });
}

// These come first: they need a bridge that has received nothing.
describe('set-up', () => {
  test('a new bridge reaches the site, and has nothing else to show', async () => {
    await expect
      .poll(() => desk('setup/status'))
      .toMatchObject({ link: { reachedAt: expect.any(String), failure: null } });
    expect(await desk('setup/status')).toMatchObject({
      lastAcceptedAt: null,
      pingAt: null,
      audit: null,
      trialAt: null,
      hasPost: false,
    });
    expect(await desk('setup/sample')).toBeNull();
  });

  test('a wrong secret shows until a delivery is accepted', async () => {
    await deliver(envelope('sinama.ping'), { secret: newSecret() });
    await expect
      .poll(() => desk('setup/status'))
      .toMatchObject({ pingAt: null, lastRefusal: { reason: 'bad_signature' } });
    await send(envelope('sinama.ping'));
    expect(await desk('setup/status')).toMatchObject({ pingAt: expect.any(String), lastRefusal: null });
  });

  test("the audit's refusals count as passes, and the audit is no trial", async () => {
    const audit = envelope('sinama.denetim', {}, { deneme: true });
    await deliver(audit, { id: 'msg_denetim' });
    await expect
      .poll(() => desk('setup/status'))
      .toMatchObject({ audit: { oldTimestamp: false, repeatedId: false } });
    await deliver(audit, { secret: newSecret() });
    await deliver(audit, { timestamp: unixSeconds() - 600 });
    await deliver(audit, { id: 'msg_denetim' });
    await expect
      .poll(() => desk('setup/status'))
      .toMatchObject({
        audit: { brokenSignature: true, oldTimestamp: true, repeatedId: true },
        lastRefusal: null,
        trialAt: null,
      });
  });

  test('a trial whose number is under another name is shown with what was left over', async () => {
    await send(created({ ...story(), no: undefined!, haber_no: 'H-1' }, { deneme: true }));
    const sample = await desk('setup/sample');
    expect(sample).toMatchObject({ trial: true, failure: { code: 'no_no' }, preview: null });
    expect(sample.leftOver).toContainEqual({ path: 'haber_no', value: 'H-1' });
  });

  test('a thin trial is shown as the API gave it', async () => {
    const item = story();
    await send(agency.thin('haber.yeni', item, { deneme: true }));
    const sample = await desk('setup/sample');
    expect(sample).toMatchObject({ trial: true, failure: null, preview: { title: item.baslik } });
    expect(sample.fields).toContainEqual(
      expect.objectContaining({ found: { path: 'baslik', value: item.baslik } }),
    );
    expect(await desk('setup/status')).toMatchObject({ trialAt: expect.any(String), hasPost: false });
  });
});

describe('a story', () => {
  test('has its versions as plain text and its history, newest first', async () => {
    const item = story({ govde: paragraphs('<b>12</b> kişi &amp; bir kedi.') });
    await send(created(item), corrected(nextVersion(item, { govde: paragraphs('2 kişi.') })));
    const { versions, history } = await desk('stories/read', { no: item.no });
    expect(versions).toMatchObject([
      { version: 2, body: '2 kişi.' },
      { version: 1, body: '12 kişi & bir kedi.' },
    ]);
    expect(history.map(({ action }: { action: string }) => action)).toEqual([
      'corrected',
      'version_received',
      'created',
      'version_received',
    ]);
  });

  test('leaves "Needs attention" once someone has seen its late version', async () => {
    const item = story();
    const flagged = async () => (await desk('stories/list', { view: 'attention', search: item.no })).rows;
    await send(created(item), cancelled(item), corrected(nextVersion(item)));
    expect(await flagged()).toMatchObject([{ state: 'cancelled', attention: 'newer_than_cancellation' }]);
    await act(desk, 'acknowledge', [nextVersion(item)]);
    expect(await flagged()).toEqual([]);
  });

  test('that is unknown is a 404', async () => {
    await expect(desk('stories/read', { no: 'H-YOK' })).rejects.toThrow('404: unknown_story');
    for (const action of ['pick', 'retry', 'acknowledge']) {
      expect(await act(desk, action, [{ no: 'H-YOK' }])).toMatchObject([{ reason: 'unknown_story' }]);
    }
  });
});

describe('the delivery log', () => {
  test('has the bytes, the repeats and the answer, and a replay makes no second post', async () => {
    const item = story();
    const payload = created(item);
    for (let time = 0; time < 2; time++) await deliver(payload, { id: 'msg_iki_kez' });
    await bridge.idle();
    const { rows } = await desk('deliveries/list', { search: 'msg_iki_kez' });
    expect(rows).toMatchObject([
      { type: 'haber.yeni', subject: item.no, repeats: 1, refusal: null, failure: null },
    ]);
    expect(await desk('deliveries/read', { id: rows[0].id })).toEqual({ payload: JSON.stringify(payload) });

    await desk('deliveries/replay', { id: rows[0].id });
    await bridge.idle();
    expect(await site.posts(item)).toHaveLength(1);
    expect((await desk('stories/read', { no: item.no })).history).toContainEqual(
      expect.objectContaining({ action: 'replayed', actor: 'administrator' }),
    );
  });

  test("keeps the shop's deliveries from editors", async () => {
    await sendShopWebhook(bridge.url, SHOP_KEY, 'order.created', { id: 7, email: 'musteri@example.test' });
    await bridge.idle();
    const [{ id, source }, ...fromAgency] = (await desk('deliveries/list')).rows;
    expect(source).toBe('woocommerce');
    expect((await desk('deliveries/read', { id })).payload).toContain('musteri@');

    const asEditor = deskOf(site.as('editor'));
    expect((await asEditor('deliveries/list')).rows).toEqual(fromAgency);
    await expect(asEditor('deliveries/read', { id })).rejects.toThrow('404');
    await expect(asEditor('deliveries/replay', { id })).rejects.toThrow('404');
  });

  test('lists and charts each failure and refusal once', async () => {
    async function totals() {
      const { hours } = await desk('activity');
      return ['stories', 'failures', 'refusals'].map((key) =>
        hours.reduce((sum: number, hour: Record<string, number>) => sum + hour[key]!, 0),
      );
    }
    const [stories, failures, refusals] = await totals();
    const untitled = story({ baslik: undefined });
    await send(created(untitled), Buffer.from('{bozuk'));
    await deliver(created(story()), { id: 'msg_sahte', secret: newSecret() });

    await expect.poll(totals).toEqual([stories + 1, failures + 2, refusals + 1]);
    expect((await desk('deliveries/list', { view: 'failed' })).rows.slice(0, 2)).toMatchObject([
      { failure: { code: 'bad_json' } },
      { subject: untitled.no, failure: { code: 'no_title' } },
    ]);
    expect((await desk('deliveries/list', { view: 'refused', search: 'msg_sahte' })).rows).toMatchObject([
      { refusal: 'bad_signature' },
    ]);
  });
});

describe('settings', () => {
  test('one bad value saves nothing, and each is named with its limit', async () => {
    const { settings, problems } = await change({
      lead: 'both',
      keepDeliveriesDays: 1,
      rules: [{ name: ' ', when: {}, then: {} }],
    });
    expect(settings.lead).toBe('excerpt');
    expect(problems).toMatchObject([
      { path: 'keepDeliveriesDays', minimum: 2 },
      { path: 'rules.0.name', origin: 'string' },
    ]);
  });

  test('a rule with no conditions passes through WordPress both ways', async () => {
    const rules = [{ name: 'Geri kalanlar', when: {}, then: {} }];
    expect((await change({ rules })).problems).toEqual([]);
    expect((await desk('settings/read')).settings.rules).toStrictEqual(rules);
  });

  test('a preview names the first rule that matches, and saves nothing', async () => {
    const [sport, flash] = [story({ kategori: 'SPOR' }), story({ kategori: 'Spor', oncelik: 'flas' })];
    await send(created(sport), created(flash));
    const rules = [
      { name: 'Flaş', when: { priority: 'flash' }, then: { status: 'publish' } },
      { name: 'Spor', when: { categories: ['spor'] }, then: { skip: true } },
    ];
    expect((await desk('rules/preview', { rules })).outcomes.slice(0, 3)).toMatchObject([
      { no: flash.no, rules: [rules[0].name] },
      { no: sport.no, rules: [rules[1].name] },
      { rules: [] },
    ]);
    expect((await desk('settings/read')).settings.rules).toEqual([]);
  });

  test('a credit line may use only the fields that stories have', async () => {
    const creditLine = '{il} / YHA';
    const refused = await desk('settings/save', { changes: { creditLine } });
    expect(refused.problems).toMatchObject([{ path: 'creditLine', code: 'unknown_field' }]);
    expect(refused.settings.creditLine).not.toBe(creditLine);

    const saved = await desk('settings/save', {
      changes: { creditLine, profile: { fields: { il: 'konum.il' } } },
    });
    expect(saved).toMatchObject({ problems: [], settings: { creditLine } });
  });

  test('categories are offered with their parents, and as they are written', async () => {
    await site.php(
      `wp_insert_term('Kültür & Sanat', 'category', ['parent' => wp_insert_term('Yaşam', 'category')['term_id']]);`,
    );
    expect((await desk('choices')).categories).toContainEqual({
      value: expect.any(Number),
      label: 'Yaşam › Kültür & Sanat',
    });
  });
});
