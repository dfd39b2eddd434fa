import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { inProject } from '../support/paths.ts';

/** From the top down, as in docs/architecture.md. A folder may use only the folders of the rows below its own. */
const LAYERS = [
  ['Install', 'Editor', 'Health', 'Update'],
  ['Admin'],
  ['Write', 'Door', 'Shop'],
  ['Carried'],
  ['Keeping'],
  ['Guards', 'Changes'],
  ['Media', 'Display'],
  ['Link', 'Terms', 'Purge'],
  ['OtherPlugins'],
  ['Posts'],
  ['Ledger'],
  ['Wording'],
  ['Merge', 'Hooks'],
];

const INCLUDES = inProject('plugin-php-shim/includes');
const files = readdirSync(INCLUDES, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.php') && file.includes(path.sep))
  .map((file) => ({
    file,
    folder: file.split(path.sep)[0],
    code: readFileSync(path.join(INCLUDES, file), 'utf8'),
  }));
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

test('every folder of the plugin has a layer', () => {
  expect([...new Set(files.map(({ folder }) => folder))].sort()).toEqual(LAYERS.flat().sort());
});

test('a folder of the plugin uses only the layers below it', () => {
  const upward = files.flatMap(({ file, folder, code }) =>
    [...code.matchAll(/YhaBridge\\+([A-Z][a-z]\w*)/g)]
      .filter(([, used]) => used !== folder && rowOf(used) <= rowOf(folder))
      .map(([, used]) => `${file} uses ${used}`),
  );
  expect(upward).toEqual([]);
});

test('every callback is hooked through Hooks\\Hook, which checks its arguments', () => {
  const hooking = files.filter(({ code }) => /\badd_(action|filter)\(/.test(code));
  expect(hooking.map(({ file }) => file)).toEqual([path.join('Hooks', 'Hook.php')]);
});
