import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { inProject } from './paths.ts';

function lastChange(folder: string): number {
  if (!fs.existsSync(folder)) return 0;
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Math.max(0, ...names.map((name) => fs.statSync(path.join(folder, name)).mtimeMs));
}

/** Types are left to `npm run typecheck`, so that a test run starts sooner. */
export function compileBridge(product: string) {
  const tsc = inProject('node_modules/typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', path.join(product, 'bridge'), '--noCheck'], {
    stdio: 'inherit',
  });
}

/** Builds whatever is older than its source. */
export default function build() {
  if (lastChange(inProject('bridge/src')) > lastChange(inProject('bridge/dist'))) compileBridge(inProject());
}
