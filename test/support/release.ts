import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { VERSION } from '../../bridge/src/model/version.ts';
import { inProject } from './paths.ts';

/** Runs the release's script on the product as it is built, and gives the paths of the two zips. */
export function makeRelease(folder: string) {
  execFileSync(process.execPath, [inProject('bridge/release/main.js')], { cwd: folder });
  const zip = (kind: string) => path.join(folder, `release/yha-bridge-${VERSION}-${kind}.zip`);
  return { plugin: zip('plugin'), bridge: zip('linux-x64') };
}

/** As a panel's file manager does: it keeps no file's mode, and replaces the files that are there. */
export function unpack(zip: string, folder: string) {
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(zip)))) {
    const file = path.join(folder, name);
    fs.mkdirSync(name.endsWith('/') ? file : path.dirname(file), { recursive: true });
    if (name.endsWith('/')) continue;
    fs.rmSync(file, { force: true });
    fs.writeFileSync(file, bytes);
  }
  return path.join(folder, 'yha-bridge');
}
