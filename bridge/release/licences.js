/** The licences of what the two zips hold. */
import fs from 'node:fs';
import path from 'node:path';

/** libvips comes with a list of its libraries' licences, but not with the texts that those ask to be passed on. */
const SYSTEM_TEXTS = ['LGPL-3', 'GPL-3', 'MPL-2.0', 'Apache-2.0'].map(
  (name) => `/usr/share/common-licenses/${name}`,
);

const section = (title, text) => `${'='.repeat(100)}\n${title}\n${'='.repeat(100)}\n\n${text.trim()}\n`;

function noticeOf(folder) {
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8');
  const { name, version, license, author, repository } = JSON.parse(read('package.json'));
  const files = fs.readdirSync(folder);
  const texts = files.filter((file) => /^(licen[sc]e|copying|notice)/i.test(file));
  // A package without such a file has its licence in its README.
  const shown = texts.length > 0 ? texts : files.filter((file) => /^readme/i.test(file));
  const origin = [author?.name ?? author, repository?.url ?? repository].filter(Boolean).join('\n');
  return section(`${name} ${version} (${license ?? 'see below'})`, [origin, ...shown.map(read)].join('\n\n'));
}

/** The folder of the package that a file belongs to, or nothing for the project's own. */
export const packageOf = (file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [];

export const noticesOf = (packageFolders) => [...new Set(packageFolders)].map(noticeOf).sort().join('\n');

export function licencesOf(packageFolders) {
  const missing = SYSTEM_TEXTS.find((file) => !fs.existsSync(file));
  if (missing) throw new Error(`${missing} is missing. Make the release on Debian or Ubuntu, which have it.`);
  const texts = SYSTEM_TEXTS.map((file) => section(path.basename(file), fs.readFileSync(file, 'utf8')));
  return [noticesOf(packageFolders), ...texts].join('\n');
}
