/** Runs the tests of the main promises, and a short soak, on each of a few set-ups that news sites have. */
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { buildProduct } from '../support/build.ts';
import { newFolder, removeFolder } from '../support/folders.ts';
import { inProject, WORKING_TREE } from '../support/paths.ts';
import type { SetUp } from '../support/site/set-up.ts';
import { fromCondaForge, fromDebian, nodeWithSqlite } from './programs.ts';

const TESTS = [
  'test/stack/set-up.test.ts',
  'test/stack/races.test.ts',
  'test/integration/writing.test.ts',
  'test/integration/plugin/cancellation.test.ts',
  'test/integration/media/story-media.test.ts',
];
const PAGE_CACHE = 'test/stack/page-cache.test.ts';
const mysql = () => fromCondaForge('mysql-server=8.4.2');
const redis = () => fromDebian('redis-server', 'php-redis');

/** The bridge's image runs this Node, so the packed command is installed on it too. */
const IMAGE_NODE = /node:([\d.]+)/.exec(fs.readFileSync(inProject('bridge/Dockerfile'), 'utf8'))![1]!;

const MATRIX: Record<string, { node: string; tests: string[]; setUp(): Promise<SetUp> }> = {
  mysql: {
    node: '20.19',
    tests: [PAGE_CACHE],
    setUp: async () => ({ mysql: await mysql(), redis: await redis(), images: 'GD' }),
  },
  network: {
    node: '22.22.3',
    tests: [PAGE_CACHE],
    setUp: async () => ({ network: true, redis: await redis(), images: 'Imagick' }),
  },
  caddy: {
    node: IMAGE_NODE,
    tests: ['test/install/packed.test.ts'],
    setUp: async () => ({
      caddy: await fromCondaForge('caddy=2.11.2'),
      mysql: await mysql(),
      images: 'Imagick',
    }),
  },
};

/** A copy of the project whose native module fits another Node. */
function copyWith(sqlite: string) {
  const copy = newFolder('matrix');
  const filter = (source: string) => !['node_modules', '.git'].includes(path.basename(source));
  fs.cpSync(WORKING_TREE, copy, { recursive: true, preserveTimestamps: true, filter });
  fs.mkdirSync(path.join(copy, 'node_modules'));
  for (const name of fs.readdirSync(inProject('node_modules'))) {
    const target = name === 'better-sqlite3' ? sqlite : inProject('node_modules', name);
    fs.symlinkSync(target, path.join(copy, 'node_modules', name));
  }
  return copy;
}

async function passes(name: string) {
  if (!MATRIX[name])
    throw new Error(`There is no set-up "${name}". Choose from ${Object.keys(MATRIX).join(', ')}.`);
  const { node, tests, setUp } = MATRIX[name];
  console.log(`\n== ${name}, on Node ${node}. The first run fetches its servers and compiles SQLite.`);
  const { root, sqlite } = await nodeWithSqlite(node);
  const env = {
    ...process.env,
    PATH: path.join(root, 'bin') + path.delimiter + process.env.PATH,
    npm_config_nodedir: root,
    YHA_TEST_SITE: 'stack',
    YHA_TEST_SET_UP: JSON.stringify(await setUp()),
  };
  const cwd = copyWith(sqlite);
  const results = [
    ['exec', '--', 'vitest', 'run', '--project', 'stack', '--project', 'install', ...TESTS, ...tests],
    ['run', 'soak', '--', '--short', '--seed', name],
  ].map((args) => spawnSync('npm', args, { cwd, env, stdio: 'inherit' }).status === 0);
  removeFolder(cwd);
  return results.every(Boolean);
}

buildProduct();
const outcomes = [];
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MATRIX)) {
  outcomes.push({ name, passed: await passes(name) });
}
console.table(outcomes);
process.exit(outcomes.every(({ passed }) => passed) ? 0 : 1);
