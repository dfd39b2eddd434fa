import { execFileSync, execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { cachedFolder } from './folders.ts';
import { inProject, WORKING_TREE } from './paths.ts';

const SCREENS = 'plugin-php-shim/build/dashboard.js';

function lastChange(name: string): number {
  const stats = fs.statSync(inProject(name), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(0, ...fs.readdirSync(inProject(name)).map((child) => lastChange(path.join(name, child))));
}

const isStale = (output: string, source: string) => lastChange(source) > lastChange(output);

const runScript = (name: string) =>
  execSync(`npm run --silent ${name}`, { cwd: WORKING_TREE, stdio: 'inherit' });

/** Types are left to `npm run typecheck`, so that a test run starts sooner. */
export function compileBridge(product: string) {
  const tsc = inProject('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', path.join(product, 'bridge'), '--noCheck'], {
    stdio: 'inherit',
  });
}

/** Builds whatever is older than its source. Where no browser opens them, any build of the screens will do. */
export function buildProduct({ freshScreens = false } = {}) {
  if (isStale('bridge/dist', 'bridge/src')) compileBridge(WORKING_TREE);
  if (freshScreens ? isStale(SCREENS, 'admin-ui/src') : lastChange(SCREENS) === 0) runScript('build:screens');
  if (isStale('plugin-php-shim/build/languages', 'plugin-php-shim/languages')) runScript('build:languages');
}

export const setup = (project: { name: string }) =>
  buildProduct({ freshScreens: project.name === 'browser' });

/** A released commit's bridge and plugin, from the git history. */
export function buildRelease(commit: string) {
  return cachedFolder(`release-${commit}`, (draft) => {
    execFileSync('tar', ['-x', '-C', draft], {
      input: execFileSync('git', ['archive', commit], { cwd: WORKING_TREE, maxBuffer: Infinity }),
    });
    fs.symlinkSync(fs.realpathSync(inProject('node_modules')), path.join(draft, 'node_modules'));
    compileBridge(draft);
  });
}
