import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { inProject } from './paths.ts';

const CACHE = inProject('node_modules/.cache/yha-test');

export const newFolder = (name: string) => fs.mkdtempSync(path.join(os.tmpdir(), `yha-${name}-`));

export function removeFolder(folder: string) {
  if (process.env.YHA_TEST_KEEP) console.log(`Kept ${folder}`);
  else fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** A folder that is filled once and kept between runs. Two runs may race to fill it; the first wins. */
export async function cachedFolder(name: string, fill: (folder: string) => unknown) {
  const folder = path.join(CACHE, name);
  if (fs.existsSync(folder)) return folder;
  fs.mkdirSync(CACHE, { recursive: true });
  const draft = fs.mkdtempSync(`${folder}.draft-`);
  try {
    await fill(draft);
    fs.renameSync(draft, folder);
  } catch (error) {
    // Looking first would leave a moment in which the other run can still win.
    if (!fs.existsSync(folder)) throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

/** Copies by hard link where it can, so the copy's files must be replaced and never edited. */
export function linkFolder(from: string, to: string) {
  fs.mkdirSync(to, { recursive: true });
  const place = fs.statSync(from).dev === fs.statSync(to).dev ? fs.linkSync : fs.copyFileSync;
  for (const entry of fs.readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? linkFolder : place)(path.join(from, entry.name), path.join(to, entry.name));
  }
}

export const readIfPresent = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
