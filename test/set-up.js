// Installs what `npm test` and `npm run demo` need, when it is missing. It runs before any package is there.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';

const PROGRESS_EVERY_MS = 10_000;

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const packagesIn = (lockfile) =>
  fs.existsSync(lockfile) ? JSON.parse(fs.readFileSync(lockfile)).packages : {};

/** npm writes its own list of `node_modules` last, so an install that was interrupted has none. */
function hasPackages() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([name, { version, optional }]) => name === '' || optional || installed[name]?.version === version,
  );
}

/** Later versions of Node use better-sqlite3 13, which comes with its binaries. */
function lacksSqlite() {
  if (!process.versions.node.startsWith('20.')) return false;
  return spawnSync(process.execPath, ['-e', 'require("better-sqlite3-12")(":memory:")']).status !== 0;
}

async function npm(title, command, advice) {
  console.log(`${title}…`);
  const progress = setInterval(
    () => console.log(`  still at work, after ${Math.round(process.uptime())} s`),
    PROGRESS_EVERY_MS,
  );
  // JOBS lets the compiler use every core.
  const env = { JOBS: 'max', ...process.env };
  const [code] = await once(spawn(`npm ${command}`, { shell: true, stdio: 'inherit', env }), 'exit');
  clearInterval(progress);
  if (code === 0) return;
  console.error(`"npm ${command}" failed. ${advice}`);
  process.exit(1);
}

// A linked folder belongs to another checkout, which may be using it.
if (!fs.lstatSync('node_modules', { throwIfNoEntry: false })?.isSymbolicLink()) {
  if (!hasPackages()) {
    await npm(
      'Installing the packages, which takes a minute or two',
      'ci --include=dev --ignore-scripts --loglevel=error',
      'Check that npm can reach its registry, and run this again.',
    );
  }
  if (lacksSqlite()) {
    await npm(
      'Compiling SQLite for Node 20, which takes about two minutes',
      'rebuild better-sqlite3-12',
      'Use Node 22 or later, or install Python, make and a C++ compiler.',
    );
  }
}
