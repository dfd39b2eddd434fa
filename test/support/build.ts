import { execSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { BUNDLE, bundleBridge } from './bundle.ts';
import { inProject, WORKING_TREE } from './paths.ts';

const SCREENS = 'plugin-php-shim/build/dashboard.js';

const changedAt = (file: string) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function lastChange(name: string): number {
  const stats = fs.statSync(inProject(name), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(0, ...fs.readdirSync(inProject(name)).map((child) => lastChange(path.join(name, child))));
}

const isStale = (output: string, source: string) => lastChange(source) > lastChange(output);

function runScript(name: string) {
  console.log(`Building: npm run ${name}`);
  execSync(`npm run --silent ${name}`, { cwd: WORKING_TREE, stdio: 'inherit' });
}

/** Compiles each file that has changed. Types are left to `npm run typecheck`, so that a test run starts sooner. */
export function compileBridge(product: string) {
  const inBridge = (...parts: string[]) => path.join(product, 'bridge', ...parts);
  const outputOf = (name: string) => inBridge('dist', name.replace(/ts$/, 'js'));
  const changed = fs
    .readdirSync(inBridge('src'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts') && changedAt(inBridge('src', name)) > changedAt(outputOf(name)));
  if (changed.length === 0) return;

  console.log(`Building: ${changed.length} of the bridge's files`);
  const ts: typeof import('typescript') = createRequire(import.meta.url)('typescript');
  const config = JSON.parse(fs.readFileSync(inBridge('tsconfig.json'), 'utf8'));
  // A file that is compiled alone does not know that its package holds ES modules.
  const compilerOptions = { ...config.compilerOptions, module: 'esnext' };
  for (const name of changed) {
    const source = fs.readFileSync(inBridge('src', name), 'utf8');
    fs.mkdirSync(path.dirname(outputOf(name)), { recursive: true });
    fs.writeFileSync(outputOf(name), ts.transpileModule(source, { compilerOptions }).outputText);
  }
}

/** Builds whatever is older than its source. Where no browser opens them, any build of the screens will do. */
export function buildProduct({ freshScreens = false } = {}) {
  compileBridge(WORKING_TREE);
  if (isStale('plugin-php-shim/schemas', 'bridge/dist')) runScript('postbuild:bridge');
  if (freshScreens ? isStale(SCREENS, 'admin-ui/src') : lastChange(SCREENS) === 0) runScript('build:screens');
  if (isStale('plugin-php-shim/build/languages', 'plugin-php-shim/languages')) runScript('build:languages');
}

export async function setup(project: { name: string }) {
  buildProduct({ freshScreens: ['browser', 'oldest', 'long'].includes(project.name) });
  if (isStale(BUNDLE, 'bridge/dist') || isStale(BUNDLE, 'package-lock.json')) await bundleBridge();
}
