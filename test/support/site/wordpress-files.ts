import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { cachedFolder } from '../folders.ts';
import { inProject } from '../paths.ts';

const BUILDS = inProject('node_modules/@wp-playground/wordpress-builds');

/** WordPress, and the libraries that Debian packages apart from it. */
const DEBIAN_PACKAGES = [
  'wordpress',
  'wordpress-l10n',
  'wordpress-theme-twentytwentythree',
  'libjs-cropper',
  'libjs-jquery-ui',
  'libjs-lodash',
  'libjs-underscore',
  'libphp-phpmailer',
  'node-lodash',
  'php-getid3',
];

function unzip(file: string, folder: string) {
  for (const [name, bytes] of Object.entries(unzipSync(fs.readFileSync(file)))) {
    if (name.endsWith('/')) continue;
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
}

function unpackBundled(folder: string) {
  unzip(path.join(BUILDS, 'src/wordpress/wp-6.5.zip'), folder);
  fs.cpSync(path.join(BUILDS, 'public/wp-6.5'), folder, { recursive: true });
  fs.rmSync(path.join(folder, 'wp-content/database'), { recursive: true });
}

/** Uses an apt state of its own, so it needs no root and installs nothing. */
function downloadDebianPackages(suite: string, folder: string) {
  const sources = execFileSync('apt-get', ['indextargets', '--no-release-info', '--format', '$(REPO_URI)']);
  const mirror = /^\S+\/debian\/$/m.exec(sources.toString())?.[0];
  if (!mirror) throw new Error('apt knows no Debian mirror. Set YHA_TEST_WORDPRESS to 6.5 or to a folder.');

  const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
  fs.mkdirSync(path.join(folder, 'lists/partial'), { recursive: true });
  fs.writeFileSync(path.join(folder, 'sources.list'), `deb [signed-by=${keyring}] ${mirror} ${suite} main\n`);
  const options = [
    `Dir::Etc::sourcelist=${folder}/sources.list`,
    'Dir::Etc::sourceparts=/dev/null',
    `Dir::State::lists=${folder}/lists`,
    'Dir::State::status=/dev/null',
    `Dir::Cache=${folder}`,
  ].flatMap((option) => ['-o', option]);
  for (const command of [['update'], ['download', ...DEBIAN_PACKAGES]]) {
    execFileSync('apt-get', ['-qq', ...options, ...command], { cwd: folder, stdio: 'pipe' });
  }
  return fs.readdirSync(folder).filter((file) => file.endsWith('.deb'));
}

/** Follows links and drops those that lead nowhere, and every translation but Turkish. */
function copyWordPress(from: string, to: string) {
  const isOtherLanguage = (file: string) =>
    file.includes('/wp-content/languages/') && !file.includes('tr_TR');
  const filter = (file: string) => fs.existsSync(file) && !isOtherLanguage(file);
  fs.cpSync(from, to, { recursive: true, dereference: true, filter });
}

function unpackDebian(suite: string, folder: string) {
  const work = path.join(folder, '.packages');
  for (const file of downloadDebianPackages(suite, work)) {
    execFileSync('dpkg-deb', ['--extract', file, 'root'], { cwd: work });
  }
  copyWordPress(path.join(work, 'root/usr/share/wordpress'), folder);
  fs.rmSync(work, { recursive: true });
}

/** `source` is `6.5` (from npm), a Debian suite, or the absolute path of an unpacked WordPress. */
export function wordpressFiles(source: string) {
  return cachedFolder(`wordpress-${source.replace(/[^\w.]/g, '_')}`, (folder) => {
    if (source === '6.5') unpackBundled(folder);
    else if (path.isAbsolute(source)) copyWordPress(source, folder);
    else unpackDebian(source, folder);
    fs.rmSync(path.join(folder, 'wp-config.php'), { force: true });
  });
}

export async function sqliteIntegrationFiles() {
  const zip = path.join(BUILDS, 'src/sqlite-database-integration/sqlite-database-integration.zip');
  const folder = await cachedFolder('sqlite-integration', (draft) => unzip(zip, draft));
  return path.join(folder, 'sqlite-database-integration-main');
}
