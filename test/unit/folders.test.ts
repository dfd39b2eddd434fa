import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cachedFolder } from '../support/folders.ts';

test('two runs that fill one cache both get the first one’s folder', async () => {
  const name = `race-${randomUUID()}`;
  const fillWith = (text: string) => (draft: string) => fs.writeFileSync(path.join(draft, 'file'), text);
  const folders = await Promise.all([
    cachedFolder(name, fillWith('first')),
    cachedFolder(name, fillWith('second')),
  ]);
  onTestFinished(() => fs.rmSync(folders[0], { recursive: true }));
  expect(folders.map((folder) => fs.readFileSync(path.join(folder, 'file'), 'utf8'))).toEqual([
    'first',
    'first',
  ]);
});

test('a cache that could not be filled is an error, and is not kept', async () => {
  const name = `broken-${randomUUID()}`;
  const fail = () => Promise.reject(new Error('No mirror'));
  await expect(cachedFolder(name, fail)).rejects.toThrow('No mirror');
  await expect(cachedFolder(name, fail)).rejects.toThrow('No mirror');
});
