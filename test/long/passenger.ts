/** A shared host: Debian's Apache with Passenger, run without privileges, in front of a site and its PHP. */
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readIfPresent } from '../support/folders.ts';
import { acceptsConnections, freePort } from '../support/net.ts';
import { findProgram, startServer } from '../support/processes.ts';
import type { Site } from '../support/site/site.ts';
import { IS_ROOT } from '../support/site/stack-config.ts';
import { until } from '../support/wait.ts';

export const IDLE_SECONDS = 4;
const NOBODY = 65_534;
const MODULES = [
  'mpm_event',
  'authz_core',
  'dir',
  'mime',
  'env',
  'rewrite',
  'proxy',
  'proxy_fcgi',
  'passenger',
];
/** What CloudLinux gives a process by default. */
const ADDRESS_SPACE = 4 * 2 ** 30;

/** The rules that WordPress writes for its permalinks. */
const PERMALINKS = `RewriteEngine On
RewriteBase /
RewriteRule ^index\\.php$ - [L]
RewriteCond %{REQUEST_FILENAME} !-f
RewriteCond %{REQUEST_FILENAME} !-d
RewriteRule . /index.php [L]
`;

const apacheConfig = (site: Site, folder: string, port: number) => `
ServerRoot ${folder}
ServerName 127.0.0.1
Listen 127.0.0.1:${port}
PidFile apache.pid
ErrorLog apache.log
${MODULES.map((name) => `LoadModule ${name}_module /usr/lib/apache2/modules/mod_${name}.so`).join('\n')}
TypesConfig /etc/mime.types
PassengerRoot /usr/lib/ruby/vendor_ruby/phusion_passenger/locations.ini
PassengerDisableSecurityUpdateCheck on
PassengerDisableAnonymousTelemetry on
PassengerInstanceRegistryDir ${folder}
PassengerLoadShellEnvvars off
PassengerPoolIdleTime ${IDLE_SECONDS}
PassengerMinInstances 0
PassengerStatThrottleRate 0
DocumentRoot ${site.root}
DirectoryIndex index.php
IncludeOptional application.conf
<Directory ${site.root}>
  AllowOverride All
  <FilesMatch "\\.php$">
    SetHandler "proxy:unix:${site.folder}/php.sock|fcgi://localhost"
  </FilesMatch>
</Directory>
`;

/** The site's folder is the account's home, and the site's root its public folder. */
export async function startHost(site: Site, node: string) {
  const [home, port] = [site.folder, await freePort()];
  const folder = path.join(home, 'apache');
  const own = (...names: string[]) =>
    IS_ROOT && execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, ...names]);
  fs.mkdirSync(folder);
  fs.writeFileSync(path.join(folder, 'apache.conf'), apacheConfig(site, folder, port));
  fs.writeFileSync(path.join(site.root, '.htaccess'), PERMALINKS);
  fs.chmodSync(path.join(home, 'php.sock'), 0o666);
  if (IS_ROOT) fs.chownSync(home, NOBODY, NOBODY);
  // Anyone may then pass through the folder of this run of the tests.
  fs.chmodSync(path.dirname(home), fs.statSync(path.dirname(home)).mode | 0o001);
  own(folder);

  // A panel, too, starts Node through a script of its own.
  const nodeScript = path.join(folder, 'node');
  const useNode = (program: string) =>
    fs.writeFileSync(nodeScript, `#!/bin/sh\nexec prlimit --as=${ADDRESS_SPACE} ${program} "$@"\n`, {
      mode: 0o755,
    });
  useNode(node);

  const apache = findProgram(/^apache2$/, 'Install apache2 and libapache2-mod-passenger.');
  const asNobody = IS_ROOT ? ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups'] : [];
  const log = path.join(folder, 'apache.log');
  fs.writeFileSync(log, '');
  own(log);
  const stop = await startServer(
    [
      ...asNobody,
      'env',
      '-i',
      'PATH=/usr/bin:/bin',
      `HOME=${home}`,
      apache,
      '-f',
      `${folder}/apache.conf`,
      '-DFOREGROUND',
    ],
    log,
    () => acceptsConnections({ host: '127.0.0.1', port }),
  );
  const url = `http://127.0.0.1:${port}`;
  await site.php(`update_option('home', $url); update_option('siteurl', $url);`, { url });

  /** Starts a new Passenger beside the old one, which finishes its requests. */
  async function reload() {
    const starts = () => readIfPresent(log).split('resuming normal operations').length;
    const before = starts();
    process.kill(Number(readIfPresent(path.join(folder, 'apache.pid'))), 'SIGUSR1');
    await until('Apache has reloaded', () => starts() > before);
  }

  /** What a panel does with its form. */
  function setUpApplication(app: string, subPath: string, variables: Record<string, string>) {
    const lines = [
      ...[`PassengerAppRoot ${app}`, `PassengerBaseURI ${subPath}`, `PassengerNodejs ${nodeScript}`],
      ...['PassengerAppType node', 'PassengerStartupFile app.js'],
      ...Object.entries(variables).map(([name, value]) => `SetEnv ${name} ${value}`),
    ];
    const directives = [`<Location ${subPath}>`, ...lines, '</Location>'].join('\n');
    fs.writeFileSync(path.join(folder, 'application.conf'), directives);
    own(app);
    return reload();
  }

  const restart = (app: string) => fs.writeFileSync(path.join(app, 'tmp/restart.txt'), String(Date.now()));

  return {
    ...{ url, home, own, useNode, setUpApplication, restart, reload },
    log: () => readIfPresent(log),
    stop: () => stop('SIGTERM'),
  };
}

/** The processes that run in a folder, each with its user and the most memory that it has had. */
export function processesIn(folder: string) {
  return fs.readdirSync('/proc').flatMap((pid) => {
    try {
      if (!/^\d+$/.test(pid) || fs.readlinkSync(`/proc/${pid}/cwd`) !== folder) return [];
      const status = fs.readFileSync(`/proc/${pid}/status`, 'utf8');
      const number = (name: string) => Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(status)![1]);
      const isBridge = status.startsWith('Name:\tPassenger');
      return { pid: Number(pid), isBridge, uid: number('Uid'), peakMb: number('VmHWM') / 1024 };
    } catch {
      // It has ended, or is another user's.
      return [];
    }
  });
}
