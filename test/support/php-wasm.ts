import { createRequire, Module } from 'node:module';

/**
 * The PHP from npm. It would also take the system's file locks, through an addon that has to be compiled on Node 26.
 * Only one process opens a site's files, so the locks in memory are enough.
 */
export function importPhp() {
  const require = createRequire(import.meta.url);
  const addon = require.resolve('fs-ext-extra-prebuilt');
  const exports = { constants: {}, flockSync() {}, fcntlSync() {} };
  require.cache[addon] = Object.assign(new Module(addon), { loaded: true, exports });
  return import('@php-wasm/node');
}
