import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { SQLITE_PACKAGE } from '../../bridge/src/store/sqlite.ts';
import { compileBridge } from './build.ts';
import { cachedFolder } from './folders.ts';
import { inProject, WORKING_TREE } from './paths.ts';

/** A released commit's bridge and plugin, from the git history. */
export function buildRelease(commit: string) {
  return cachedFolder(`release-${commit}-${SQLITE_PACKAGE}`, (draft) => {
    execFileSync('tar', ['-x', '-C', draft], {
      input: execFileSync('git', ['archive', commit], { cwd: WORKING_TREE, maxBuffer: Infinity }),
    });
    const packages = fs.realpathSync(inProject('node_modules'));
    fs.symlinkSync(packages, path.join(draft, 'node_modules'));
    // The releases know SQLite by one name, under which they must find the version that fits this Node.
    fs.mkdirSync(path.join(draft, 'bridge/node_modules'));
    fs.symlinkSync(
      path.join(packages, SQLITE_PACKAGE),
      path.join(draft, 'bridge/node_modules/better-sqlite3'),
    );
    compileBridge(draft);
  });
}
