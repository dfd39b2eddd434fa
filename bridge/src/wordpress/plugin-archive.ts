import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { BridgeError } from '../model/errors.ts';

const PLUGIN_FOLDER = fileURLToPath(new URL('../../../plugin-php-shim', import.meta.url));

/** Everything else in the folder, such as an editor's backup file, stays out of a public web root. */
const SHIPPED = [
  /^(yha-bridge\.php|uninstall\.php|readme\.txt)$/,
  /^includes\/[\w/]+\.php$/,
  /^schemas\/[\w/-]+\.json$/,
  /^build\/[\w/-][\w./-]*\.(js|css|php|json|mo|txt)$/,
];

function shippedFiles(): string[] {
  return readdirSync(PLUGIN_FOLDER, { recursive: true, encoding: 'utf8' })
    .map((name) => name.split(path.sep).join('/'))
    .filter((name) => SHIPPED.some((pattern) => pattern.test(name)))
    .sort();
}

/** Of the files that are on the disk now. They are newer than this process between an upgrade and its restart. */
export function pluginVersion(): string | undefined {
  return /^ \* Version: +(\S+)/m.exec(readFileSync(path.join(PLUGIN_FOLDER, 'yha-bridge.php'), 'utf8'))?.[1];
}

/** The plugin as a zip that WordPress installs. */
export function pluginArchive(): Uint8Array {
  if (!['build', 'schemas'].every((built) => existsSync(path.join(PLUGIN_FOLDER, built)))) {
    throw new BridgeError(
      'plugin_not_built',
      'permanent',
      'The plugin\'s screens, translations and schemas are not built. Run "npm run build" first.',
    );
  }
  const entries = shippedFiles().map(
    (name) => [`yha-bridge/${name}`, readFileSync(path.join(PLUGIN_FOLDER, name))] as const,
  );
  return zipSync(Object.fromEntries(entries));
}
