/** A person may have unpacked the bridge where the web server serves files, and nothing tells the bridge so. */
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { homeDataDir, readDataDir } from '../../config/config.ts';
import type { Environment } from '../../config/environment.ts';
import { BridgeError } from '../../model/errors.ts';

const NO_PRIVATE_FILES = '<FilesMatch "^\\.(env|ht)|\\.sqlite|\\.log$">\nRequire all denied\n</FilesMatch>\n';
const NO_FILES = 'Require all denied\n';

function isWritable(folder: string): boolean {
  try {
    fs.accessSync(folder, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The panel may keep its own directives in the same file, which is also why the zip brings none. */
function addRule(folder: string, rule: string): void {
  const file = path.join(folder, '.htaccess');
  const block = `\n# BEGIN yha-bridge\n${rule}# END yha-bridge\n`;
  if (!fs.existsSync(file) || !fs.readFileSync(file, 'utf8').includes(block)) fs.appendFileSync(file, block);
}

/** It comes before `.env` is read, so that one with a mistake in it is closed too. */
export function closeOwnFolder(): void {
  if (isWritable('.')) addRule('.', NO_PRIVATE_FILES);
  const envFile = fs.statSync('.env', { throwIfNoEntry: false });
  if (envFile && envFile.uid === process.getuid?.()) fs.chmodSync('.env', 0o600);
}

/** New data goes to the account's home, outside every site, where replacing the bridge's folder does not touch it. */
export function makeDataDir(environment: Environment): string {
  const isNew = environment.YHA_DATA_DIR === undefined && !fs.existsSync('data');
  const dataDir = isNew && isWritable(os.homedir()) ? homeDataDir() : readDataDir(environment);
  // Closing such a folder to the web would close the bridge, or the site, with it.
  if (!path.relative(dataDir, '.').startsWith('..') || fs.existsSync(path.join(dataDir, 'index.php'))) {
    const message =
      'YHA_DATA_DIR must be a folder that holds nothing else. Remove it, and the bridge makes one.';
    throw new BridgeError('bad_configuration', 'permanent', message);
  }
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  fs.chmodSync(dataDir, 0o700);
  addRule(dataDir, NO_FILES);
  return dataDir;
}
