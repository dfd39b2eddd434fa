/** Fetches the matrix's servers into the tests' cache. Nothing is installed on the machine, so it needs no root. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { cachedFolder } from '../support/folders.ts';
import { inProject } from '../support/paths.ts';
import { findProgram } from '../support/processes.ts';

/** The folder of a conda-forge package, such as `nodejs=22.22.3`. */
export async function fromCondaForge(spec: string) {
  const folder = await cachedFolder(`conda-${spec.replace('=', '-')}`, (draft) => {
    const micromamba = findProgram(/^micromamba$/, 'The matrix needs micromamba: see docs/testing.md.');
    const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    execFileSync(micromamba, ['create', ...options, '--prefix', path.join(draft, 'root'), spec], {
      stdio: 'inherit',
    });
  });
  return path.join(folder, 'root');
}

/** A folder with the files of Debian packages, and of whatever they need that the machine lacks. */
export function fromDebian(...packages: string[]) {
  return cachedFolder(`debian-${packages.join('+')}`, (draft) => {
    const plan = execFileSync('apt-get', [
      'install',
      '--simulate',
      '--reinstall',
      '--no-install-recommends',
      ...packages,
    ]);
    const names = [...plan.toString().matchAll(/^Inst (\S+)/gm)].map(([, name]) => name!);
    execFileSync('apt-get', ['-qq', 'download', ...names], { cwd: draft, stdio: 'pipe' });
    for (const file of fs.readdirSync(draft)) {
      execFileSync('dpkg-deb', ['--extract', file, '.'], { cwd: draft });
      fs.rmSync(path.join(draft, file));
    }
  });
}

/** A Node, and the project's one native module as compiled against that Node's own headers. */
export async function nodeWithSqlite(version: string) {
  const root = await fromCondaForge(`nodejs=${version}`);
  const node = path.join(root, 'bin/node');
  const source = inProject('node_modules/better-sqlite3');
  const { version: release } = JSON.parse(fs.readFileSync(path.join(source, 'package.json'), 'utf8'));
  const sqlite = await cachedFolder(`better-sqlite3-${release}-node-${version}`, (draft) => {
    fs.cpSync(source, draft, { recursive: true });
    const gyp = path.join(root, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js');
    // npm's own setting would win over a flag, and may name the machine's Node.
    const env = { ...process.env, npm_config_nodedir: root };
    execFileSync(node, [gyp, 'rebuild', '--release'], { cwd: draft, env, stdio: 'pipe' });
  });
  return { root, node, sqlite };
}
