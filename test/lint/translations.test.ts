import fs from 'node:fs';
import { expect, test } from 'vitest';
import { messagesInSource, translations } from '../support/messages.ts';
import { inProject } from '../support/paths.ts';

const used = messagesInSource();
const turkish = translations('tr_TR');

/** Positions aside: Turkish often needs the arguments in another order. */
const placeholders = (text: string) =>
  (text.match(/%(\d\$)?[sd]|\{\w+\}/g) ?? []).map((found) => found.replace(/\d\$/, '')).sort();

test('every string of the plugin and the screens has a Turkish translation', () => {
  const translated = new Set(turkish.filter(({ forms }) => forms.every(Boolean)).map(({ key }) => key));
  expect(used.length).toBeGreaterThan(300);
  expect(used.filter(({ key }) => !translated.has(key))).toEqual([]);
});

test('a translation has the placeholders of its English text', () => {
  const differs = ({ english, forms }: (typeof turkish)[number]) =>
    forms.some((form) => placeholders(form).join() !== placeholders(english).join());
  expect(turkish.filter(differs)).toEqual([]);
});

test('a string that two files translate reads the same in both', () => {
  const last = new Map(turkish.map(({ key, forms }) => [key, forms.join()]));
  expect(turkish.filter(({ key, forms }) => last.get(key) !== forms.join())).toEqual([]);
});

test('no translation is left from a string that is gone', () => {
  const keys = new Set(used.map(({ key }) => key));
  const header = fs.readFileSync(inProject('plugin-php-shim/yha-bridge.php'), 'utf8');
  expect(turkish.filter(({ key }) => !keys.has(key) && !header.includes(`  ${key}\n`))).toEqual([]);
});
