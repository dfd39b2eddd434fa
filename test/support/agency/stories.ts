/** Builders for what the agency sends, under the default profile's names. Every story here is invented. */
import { randomInt, randomUUID } from 'node:crypto';

/** Letters only, so that a number in a title is never taken for a figure. */
const uniqueWord = () => Array.from({ length: 10 }, () => 'BCDFGHJKLMNPRSTVYZ'[randomInt(18)]).join('');

export const storyNumber = () => `H-${uniqueWord()}`;
export const assetId = () => `V-${uniqueWord()}`;

export const paragraphs = (...texts: string[]) => texts.map((text) => `<p>${text}</p>`).join('\n');

export interface Item {
  id: string;
  surum_no: number | string;
  [field: string]: unknown;
}

export interface Story extends Item {
  no: string;
  baslik: string;
  govde: string;
}

/** Version 1 of a new story, with its number in its title. */
export function story(fields: Partial<Story> = {}): Story {
  const no = fields.no ?? storyNumber();
  return {
    id: randomUUID(),
    no,
    surum_no: 1,
    baslik: `Vapur seferleri yeniden başladı ${no}`,
    spot: 'Sis öğleye doğru dağıldı.',
    govde: paragraphs('İlk vapur iskeleden ayrıldı.', 'Ek sefer konuldu.'),
    kategori: 'Gündem',
    etiketler: [],
    oncelik: 'normal',
    ambargo: null,
    kullanim_notu: null,
    medya: [],
    ...fields,
  };
}

export function nextVersion<T extends Item>(item: T, fields: Partial<T> = {}): T {
  return { ...item, surum_no: Number(item.surum_no) + 1, ...fields };
}

export type Envelope = ReturnType<typeof envelope>;

export function envelope(type: string, veri: object = {}, fields: object = {}) {
  return { surum: 1, olay_turu: type, zaman: new Date().toISOString(), deneme: false, veri, ...fields };
}

function eventHead(type: string) {
  const [icerik = '', olay] = type.split('.');
  return { olay_id: randomUUID(), olay, icerik };
}

/** A full event. `type` is `haber.yeni`, `varlik.iptal` and so on; `fields` go on the envelope. */
export function event(type: string, item: object, fields?: object) {
  const head = eventHead(type);
  return envelope(type, { ...head, haber: null, varlik: null, [head.icerik]: item }, fields);
}

export function thinEvent(type: string, { id, no, surum_no }: Item, adres?: string, fields?: object) {
  return envelope(type, { ...eventHead(type), id, no, surum_no, adres }, fields);
}

export const created = (item: Story, fields?: object) => event('haber.yeni', item, fields);
export const corrected = (item: Story, fields?: object) => event('haber.duzeltme', item, fields);
export const cancelled = (item: Story, fields?: object) => event('haber.iptal', item, fields);
