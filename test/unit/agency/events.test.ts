import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../bridge/src/model/limits.ts';
import { explainMapping } from '../../../bridge/src/sources/yha/explain.ts';
import { readDelivery, readFeedEvent, readFetchedItem } from '../../../bridge/src/sources/yha/read-event.ts';
import { builtIn, bytesOf, contentOf, delivery, haber, varlik } from './payloads.ts';

const STORY = { type: 'story', key: 'H-7' } as const;
const ASSET = { type: 'asset', key: 'V-1' } as const;
const news = delivery('haber.yeni', { haber: haber() });
const read = (payload: unknown) => readDelivery(bytesOf(payload), builtIn);
const readText = (text: string, encoding?: BufferEncoding) =>
  readDelivery(Buffer.from(text, encoding), builtIn);

function withNesting(payload: object, levels: number) {
  return JSON.stringify(payload).replace(/}$/, `,"ek":${'['.repeat(levels)}${']'.repeat(levels)}}`);
}

describe('the envelope', () => {
  test('gives the type, the time and the trial flag', () => {
    expect(read(news)).toMatchObject({
      type: 'haber.yeni',
      purpose: 'news',
      sentAt: '2026-10-07T11:19:02.000Z',
      trial: false,
    });
  });

  test.each([
    ['sinama.ping', 'ping'],
    ['sinama.denetim', 'audit'],
    ['bulten.yeni', 'unknown'],
    ['haber.arsiv', 'unknown'],
  ])('%s asks for nothing', (type, purpose) => {
    expect(read(delivery(type, { haber: haber() }))).toMatchObject({ purpose, content: { kind: 'nothing' } });
  });

  test.each(['', '{}', '{"imlec":"41"}'])('a nudge with the body %j is no failure', (body) => {
    expect(readText(body).content).toEqual({ kind: 'nothing' });
  });

  test.each([true, 'true', 1, 'Evet'])('deneme: %j is a trial', (deneme) => {
    expect(read({ ...news, deneme }).trial).toBe(true);
  });

  test.each([undefined, null, 'false', 0])('deneme: %j is real', (deneme) => {
    expect(read({ ...news, deneme })).toMatchObject({ trial: false, content: { kind: 'story' } });
  });

  test.each([
    [{ ...news, deneme: 'belki' }, 'unclear_trial'],
    [{ ...news, surum: 2 }, 'unknown_format'],
    [{ ...news, olay_turu: undefined }, 'no_type'],
    [haber(), 'no_type'],
    [{ ...news, veri: null }, 'no_no'],
    [[news], 'bad_json'],
    [null, 'bad_json'],
  ])('case %# is kept as failed', (payload, code) => {
    expect(contentOf(payload)).toMatchObject({ kind: 'unreadable', code });
  });

  test('a feed event has its type in two parts, and no time', () => {
    const event = { olay_id: 'o', icerik: 'haber', olay: 'düzeltme', zaman: news.zaman, haber: haber() };
    expect(readFeedEvent(bytesOf(event), builtIn)).toMatchObject({
      sentAt: null,
      content: read(news).content,
    });
  });
});

describe('the bytes', () => {
  test('a payload saved on Windows reads like a clean one', () => {
    const saved = `\ufeff${JSON.stringify(news, null, 2).replaceAll('\n', '  \r\n')}\r\n`;
    expect(readText(saved)).toEqual(read(news));
  });

  test.each(['utf16le', 'latin1'] as const)('%s is refused by name, not garbled', (encoding) => {
    const text = JSON.stringify(
      delivery('haber.yeni', { haber: { no: 'H-7', surum_no: 1, baslik: 'Çölde gün' } }),
    );
    expect(readText(text, encoding).content).toMatchObject({ message: 'The payload is not UTF-8 text.' });
  });

  test('broken JSON says where it breaks', () => {
    expect(readText('{"surum": 1,').content).toMatchObject({ message: expect.stringMatching(/JSON.*12/) });
  });

  test('nesting is read up to the limit, and fails the story past it', () => {
    expect(readText(withNesting(news, LIMITS.jsonDepth - 1)).content.kind).toBe('story');
    for (const levels of [LIMITS.jsonDepth, 50_000]) {
      const message = expect.stringContaining('more than 64 levels');
      expect(readText(withNesting(news, levels)).content).toMatchObject({ message, subject: STORY });
    }
  });

  test('no value in any field makes a reader throw', () => {
    const anyOf = (sample: object) =>
      fc.dictionary(fc.constantFrom(...Object.keys(sample), 'toString'), fc.jsonValue(), { maxKeys: 3 });
    const parts = [anyOf(news), anyOf(haber()), anyOf(varlik())] as const;
    const property = fc.property(...parts, (outer, story, asset) => {
      const item = haber({ medya: [varlik(asset)], ...story });
      const bytes = bytesOf(delivery('haber.yeni', { haber: item }, outer));
      expect(explainMapping(bytes, builtIn).event).toEqual(readDelivery(bytes, builtIn));
      expect(() => readFetchedItem(bytes, STORY, builtIn)).not.toThrow();
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });
});

describe('a cancellation', () => {
  const cancel = delivery('haber.iptal', { no: 'H-7' });
  const applies = { kind: 'cancellation', subject: STORY, eventId: 'olay-1' };

  test.each([
    cancel,
    delivery('haber.iptal', { haber: haber({ baslik: null, surum_no: 'son' }) }),
    delivery('haber.iptal', { no: 'H-7', haber: { neden: 'yalanlandı' } }),
    { ...cancel, surum: 9, zaman: 'dün', deneme: 'belki' },
    { ...cancel, olay_turu: 'HABER.İPTAL ' },
  ])('needs only its type and number (case %#)', (payload) => {
    expect(contentOf(payload)).toMatchObject(applies);
  });

  test('applies past the nesting limit, and in the wrong encoding', () => {
    expect(readText(withNesting(cancel, 50_000)).content).toMatchObject(applies);
    expect(readText(JSON.stringify({ ...cancel, neden: 'çürütüldü' }), 'latin1').content).toMatchObject(
      applies,
    );
  });

  test('applies when the profile has the wrong name for the number', () => {
    const profile = { ...builtIn, story: { ...builtIn.story, no: ['numara'] } };
    expect(contentOf(cancel, profile)).toMatchObject(applies);
  });

  test('of an asset goes by its id', () => {
    expect(contentOf(delivery('varlik.iptal', { id: 'V-1', no: 'F-3' }))).toMatchObject({ subject: ASSET });
  });

  test('that names nothing is kept as failed', () => {
    expect(contentOf(delivery('haber.iptal', { id: '0191-a' }))).toMatchObject({ code: 'no_no' });
  });
});

describe('a payload without the whole item', () => {
  const pointer = { kind: 'pointer', subject: STORY, version: 2, address: null };
  const cut = { govde_kesildi: true };

  test('a thin one points to the API', () => {
    const thin = { id: 'V-1', no: 'H-7', surum_no: '2', adres: 'https://api.example/1' };
    expect(contentOf(delivery('haber.yeni', thin))).toEqual({ ...pointer, address: thin.adres });
    expect(contentOf(delivery('varlik.yeni', thin))).toEqual({
      ...pointer,
      address: thin.adres,
      subject: ASSET,
    });
  });

  test.each([
    delivery('haber.yeni', { haber: haber({ govde: '' }) }, cut),
    delivery('haber.yeni', { haber: haber({ govde: '' }), ...cut }),
    delivery('haber.yeni', { haber: haber({ govde: '', ...cut }) }),
  ])('a truncated one does too, at whichever level the flag is (case %#)', (payload) => {
    expect(contentOf(payload)).toEqual(pointer);
  });
});

test('an asset on its own needs a version only to be an update', () => {
  const unversioned = { varlik: varlik({ surum_no: undefined, tur: 'video' }) };
  expect(contentOf(delivery('varlik.yeni', unversioned))).toMatchObject({
    asset: { version: 1, kind: 'video' },
  });
  expect(contentOf(delivery('varlik.guncelleme', unversioned))).toMatchObject({ code: 'no_version' });
});

describe("the API's answer", () => {
  const fetched = (payload: unknown) => readFetchedItem(bytesOf(payload), STORY, builtIn);

  test('is the item, bare or wrapped', () => {
    for (const payload of [haber(), news.veri, news]) expect(fetched(payload)).toEqual(read(news).content);
    expect(readFetchedItem(bytesOf(varlik()), ASSET, builtIn)).toMatchObject({ asset: { id: 'V-1' } });
  });

  test('may be a cancellation', () => {
    expect(fetched({ icerik: 'haber', olay: 'iptal', haber: haber() }).kind).toBe('cancellation');
  });

  test.each([
    [haber({ no: 'H-8' }), 'wrong_item'],
    [haber({ govde: '', govde_kesildi: true }), 'still_truncated'],
    [{ ...news, deneme: true }, 'trial_item'],
    [{ no: 'H-7', surum_no: 2, adres: 'https://api.example/1' }, 'no_title'],
  ])('never passes something else for the story (case %#)', (payload, code) => {
    expect(fetched(payload)).toMatchObject({ code, subject: STORY });
  });
});
