/** Makes the release's two zips from the built product. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { LINK_PROTOCOL } from '../dist/protocol/link.js';
import { bundle } from './bundle.js';
import { licencesOf, packageOf } from './licences.js';

const inProject = (...parts) => path.resolve(import.meta.dirname, '../..', ...parts);
const manifestOf = (folder) => JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
const asJson = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The packages that cannot be bundled, each with the files that are left out of it. */
const UNBUNDLED = {
  'better-sqlite3': /^(deps|src|build|node_modules|binding\.gyp|prebuilds\/(?!linux-x64))/,
  'jsonc-parser': /^lib\/esm/,
  sharp: /^(install|src|node_modules)/,
  '@img/sharp-linux-x64': null,
  '@img/sharp-libvips-linux-x64': null,
};
const UNIX = 3;

/** As Node would find it from `from`, which may have a version of its own. */
function findPackage(name, from = inProject()) {
  const places = [from, inProject()].map((folder) => path.join(folder, 'node_modules', name));
  const found = places.find((place) => fs.existsSync(place));
  if (found) return found;
  throw new Error(
    `${name} is not installed. Run "npm ci" on Linux x64 with glibc, and make the release there.`,
  );
}

function unbundledPackages() {
  const sharp = findPackage('sharp');
  return [
    ...Object.entries(UNBUNDLED).map(([name, leftOut]) => ({ name, folder: findPackage(name), leftOut })),
    ...Object.keys(manifestOf(sharp).dependencies).map((name) => ({
      name,
      folder: findPackage(name, sharp),
    })),
  ];
}

function filesIn(folder, prefix, leftOut) {
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => !leftOut?.test(name) && fs.statSync(path.join(folder, name)).isFile())
    .sort()
    .map((name) => [`${prefix}/${name}`, fs.readFileSync(path.join(folder, name))]);
}

/** The names inside `yha-bridge/`, each with its content. */
async function bridgeFiles(pluginZip, work) {
  const { name, version, description, license, bin } = manifestOf(inProject());
  const bundled = (await bundle(work)).flatMap(packageOf).map((folder) => inProject(folder));
  const packages = unbundledPackages();
  const read = (file) => fs.readFileSync(inProject(file), 'utf8');
  return [
    // It names no dependency, so a panel's "Run NPM install" finds nothing to do.
    [
      'package.json',
      asJson({
        name,
        version,
        description,
        license,
        private: true,
        main: 'app.js',
        bin,
        engines: { node: '>=22' },
      }),
    ],
    ...['LICENSE', 'CHANGELOG.md', '.env.example'].map((file) => [file, read(file)]),
    ['THIRD-PARTY-LICENSES.txt', licencesOf([...bundled, ...packages.map(({ folder }) => folder)])],
    ['bridge/package.json', asJson({ type: 'module' })],
    // An old Node could not even parse an import() in app.js.
    ['bridge/start-hosted.cjs', "import('./dist/cli/hosted.js');\n"],
    ['bridge/start-command.cjs', "import('./dist/cli/main.js');\n"],
    ...filesIn(work, 'bridge/dist'),
    // CloudLinux keeps the name node_modules beside app.js for itself.
    ...packages.flatMap(({ name, folder, leftOut }) =>
      filesIn(folder, `bridge/node_modules/${name}`, leftOut),
    ),
    ...Object.entries(unzipSync(pluginZip)).map(([file, bytes]) => [
      file.replace('yha-bridge', 'plugin-php-shim'),
      bytes,
    ]),
    // Some panels ask for a document root inside the application. It stays empty.
    ['public/', ''],
    [
      'app.js',
      read('bridge/release/app.cjs').replace('LINK_PROTOCOL = 0', `LINK_PROTOCOL = ${LINK_PROTOCOL}`),
    ],
    // Passenger restarts the bridge when this file changes, so it is unpacked last, and unpacking is a whole upgrade.
    ['tmp/restart.txt', `${version}\n`],
  ];
}

function zipped(files) {
  const command = manifestOf(inProject()).bin['yha-bridge'];
  const modeOf = (name) => (name.endsWith('/') ? 0o40755 : name === command ? 0o100755 : 0o100644);
  const entries = files.map(([name, content]) => [
    `yha-bridge/${name}`,
    [Buffer.from(content), { os: UNIX, attrs: modeOf(name) * 2 ** 16 }],
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** Gives the paths of the two zips. */
export async function writeZips(folder) {
  const { name, version, bin } = manifestOf(inProject());
  const [plugin, bridge] = ['plugin', 'linux-x64'].map((kind) =>
    path.resolve(folder, `${name}-${version}-${kind}.zip`),
  );
  const work = fs.mkdtempSync(path.join(os.tmpdir(), 'yha-release-'));
  try {
    fs.mkdirSync(folder, { recursive: true });
    execFileSync(process.execPath, [inProject(bin['yha-bridge']), 'plugin-zip', plugin]);
    fs.writeFileSync(bridge, zipped(await bridgeFiles(fs.readFileSync(plugin), work)));
  } finally {
    fs.rmSync(work, { recursive: true });
  }
  return { plugin, bridge };
}
