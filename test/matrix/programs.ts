/** Fetches the matrix's servers into the tests' cache. Nothing is installed on the machine, so it needs no root. */
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { cachedFolder } from '../support/folders.ts';
import { inProject } from '../support/paths.ts';
import { findProgram } from '../support/processes.ts';

/** The folder of a conda-forge package, such as `nodejs=22`, at the newest version that matched when it was fetched. */
export async function fromCondaForge(spec: string) {
  const folder = await cachedFolder(`conda-${spec.replace('=', '-')}`, (draft) => {
    const micromamba = findProgram(/^micromamba$/, 'The matrix needs micromamba: see docs/testing.md.');
    const options = ['--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
    execFileSync(micromamba, ['create', ...options, '--prefix', path.join(draft, 'root'), spec], {
      stdio: 'inherit',
    });
  });
  // A server that runs as another user may need it too.
  fs.chmodSync(folder, 0o755);
  return fs.realpathSync(path.join(folder, 'root'));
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

/** The project's packages, as npm installs them when install scripts are blocked. That is the same on every Node. */
export async function packagesWithoutScripts() {
  const lockfile = createHash('sha256').update(fs.readFileSync(inProject('package-lock.json')));
  const folder = await cachedFolder(`packages-${lockfile.digest('hex').slice(0, 12)}`, (draft) => {
    for (const name of ['package.json', 'package-lock.json', '.npmrc'])
      fs.copyFileSync(inProject(name), path.join(draft, name));
    execFileSync('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd: draft, stdio: 'inherit' });
  });
  return path.join(folder, 'node_modules');
}

/** better-sqlite3 12, compiled against the headers of a Node 20. */
export function sqliteForNode20(root: string) {
  const source = inProject('node_modules/better-sqlite3-12');
  const { version } = JSON.parse(fs.readFileSync(path.join(source, 'package.json'), 'utf8'));
  return cachedFolder(`better-sqlite3-${version}-node-20`, (draft) => {
    fs.cpSync(source, draft, { recursive: true });
    const gyp = path.join(root, 'lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js');
    // npm's own setting would win over a flag, and may name the machine's Node. Optimising would take most of the time.
    const env = { ...process.env, npm_config_nodedir: root, CFLAGS: '-O0', CXXFLAGS: '-O0' };
    execFileSync(path.join(root, 'bin/node'), [gyp, 'rebuild', '--release'], {
      cwd: draft,
      env,
      stdio: 'pipe',
    });
  });
}

/** A folder with a `node` that runs on conda-forge's copy of an older glibc, and not on the machine's. */
export async function onGlibc(glibc: string, root: string) {
  const sysroot = await fromCondaForge(`sysroot_linux-64=${glibc}`);
  const libraries = path.join(sysroot, 'x86_64-conda-linux-gnu/sysroot/lib64');
  const patchelf = path.join(await fromCondaForge('patchelf'), 'bin/patchelf');
  return cachedFolder(`${path.basename(path.dirname(root))}-glibc-${glibc}`, (draft) => {
    const node = path.join(draft, 'node');
    fs.copyFileSync(path.join(root, 'bin/node'), node);
    execFileSync(patchelf, ['--set-interpreter', path.join(libraries, 'ld-linux-x86-64.so.2'), node]);
    execFileSync(patchelf, ['--force-rpath', '--set-rpath', `${path.join(root, 'lib')}:${libraries}`, node]);
    // libvips has a search path of its own, and would take these from the machine.
    for (const name of ['libresolv.so.2', 'libdl.so.2']) execFileSync(patchelf, ['--add-needed', name, node]);
  });
}
