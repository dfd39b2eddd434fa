/** Runs the tests of the main promises on each of a few set-ups that news sites have, with install scripts blocked. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { buildProduct } from '../support/build.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { inProject, WORKING_TREE } from '../support/paths.ts';
import type { SetUp } from '../support/site/set-up.ts';
import { fromCondaForge, fromDebian, onGlibc, packagesWithoutScripts, sqliteForNode20 } from './programs.ts';

const PROMISES = [
  'test/stack/set-up.test.ts',
  'test/stack/races.test.ts',
  'test/integration/writing.test.ts',
  'test/integration/plugin/cancellation.test.ts',
  'test/integration/media/story-media.test.ts',
];
const PAGE_CACHE = 'test/stack/page-cache.test.ts';
const RELEASE = 'test/install/release.test.ts';

/** Each step is what follows `npm`. */
const onTheStack = (...files: string[]) =>
  `exec -- vitest run --project stack --project install ${files.join(' ')}`;

const mysql = () => fromCondaForge('mysql-server=8.4.2');
const redis = () => fromDebian('redis-server', 'redis-tools', 'php-redis');

interface Row {
  node: string;
  glibc?: string;
  setUp?(): Promise<SetUp>;
  steps: string[];
  /** The short soak mostly waits, so it runs beside the steps. */
  soaks?: boolean;
}

const MATRIX: Record<string, Row> = {
  mysql: {
    node: '20.19',
    setUp: async () => ({ mysql: await mysql(), redis: await redis(), images: 'GD' }),
    steps: ['test -- integration/writing unit/upkeep', onTheStack(...PROMISES, PAGE_CACHE, RELEASE)],
  },
  network: {
    node: '22',
    setUp: async () => ({ network: true, redis: await redis(), images: 'Imagick' }),
    steps: [onTheStack(...PROMISES, PAGE_CACHE, RELEASE)],
    soaks: true,
  },
  caddy: {
    node: '24',
    setUp: async () => ({
      caddy: await fromCondaForge('caddy=2.11.2'),
      mysql: await mysql(),
      images: 'Imagick',
    }),
    steps: [onTheStack(...PROMISES, RELEASE)],
    soaks: true,
  },
  newest: { node: '26', steps: ['test', onTheStack(RELEASE)] },
  // better-sqlite3's binary does not load here, so all of this runs on Node's own SQLite.
  'old-host': {
    node: '22',
    glibc: '2.28',
    steps: ['test', onTheStack('test/integration/bridge/process.test.ts', RELEASE)],
    soaks: true,
  },
};

/** A copy of the project with other packages. `own` names the folders that stand in for some of them. */
function copyWith(packages: string, own: Record<string, string>) {
  const copy = newFolder('matrix');
  const filter = (source: string) => !['node_modules', '.git'].includes(path.basename(source));
  fs.cpSync(WORKING_TREE, copy, { recursive: true, preserveTimestamps: true, filter });
  fs.mkdirSync(path.join(copy, 'node_modules'));
  for (const name of new Set([...fs.readdirSync(packages), ...Object.keys(own)]))
    fs.symlinkSync(own[name] ?? path.join(packages, name), path.join(copy, 'node_modules', name));
  return copy;
}

async function run(name: string) {
  if (!MATRIX[name])
    throw new Error(`There is no set-up "${name}". Choose from ${Object.keys(MATRIX).join(', ')}.`);
  const { node, glibc, setUp, steps, soaks } = MATRIX[name];
  console.log(`\n== ${name}. The first run fetches its Node, servers and packages.`);
  const root = await fromCondaForge(`nodejs=${node}`);
  const programs = [...(glibc ? [await onGlibc(glibc, root)] : []), path.join(root, 'bin'), process.env.PATH];
  const stack = { YHA_TEST_SITE: 'stack', YHA_TEST_SET_UP: JSON.stringify((await setUp?.()) ?? {}) };
  const cwd = copyWith(await packagesWithoutScripts(), {
    '.cache': inProject('node_modules/.cache'),
    // This stands in for the one install script that the project needs, and only on Node 20.
    ...(node.startsWith('20') && { 'better-sqlite3-12': await sqliteForNode20(root) }),
  });
  const env = { ...process.env, PATH: programs.join(path.delimiter) };
  async function passes(step: string) {
    // `npm test` is run as a newcomer runs it, on the embedded site.
    const own = step.startsWith('test') ? env : { ...env, ...stack };
    const [code] = await once(spawn('npm', step.split(' '), { cwd, env: own, stdio: 'inherit' }), 'exit');
    return code === 0;
  }

  const began = performance.now();
  const results: (boolean | Promise<boolean>)[] = soaks ? [passes(`run soak -- --short --seed ${name}`)] : [];
  for (const step of steps) results.push(await passes(step));
  const passed = (await Promise.all(results)).every(Boolean);
  removeFolder(cwd);
  const version = execFileSync('node', ['--version'], { env, encoding: 'utf8' }).trim();
  return { name, node: version, passed, seconds: Math.round((performance.now() - began) / 1000) };
}

buildProduct();
const outcomes = [];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MATRIX))
  outcomes.push(await run(name));
console.table(outcomes);
process.exit(outcomes.every(({ passed }) => passed) ? 0 : 1);
