import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { acceptsConnections } from '../net.ts';
import { findProgram, startServer } from '../processes.ts';
import type { Launcher, SitePlace } from './servers.ts';
import { fpmConfig, IS_ROOT, nginxConfig } from './stack-config.ts';

const ADVICE = 'The stack needs nginx, PHP-FPM and MariaDB: see docs/testing.md.';

const databaseSocket = ({ folder }: SitePlace) => path.join(folder, 'mariadb.sock');

const databaseOptions = ({ database, folder }: SitePlace) => [
  '--no-defaults',
  `--datadir=${database}`,
  // A server that starts deletes the temporary tables that it finds, another server's too.
  `--tmpdir=${folder}`,
  '--innodb-log-file-size=16M',
  ...(IS_ROOT ? ['--user=root'] : []),
];

async function createDatabase(place: SitePlace) {
  const installer = findProgram(/^mariadb-install-db$/, ADVICE);
  await promisify(execFile)(installer, [
    ...databaseOptions(place),
    '--auth-root-authentication-method=normal',
  ]);
  fs.mkdirSync(path.join(place.database, 'wordpress'));
}

function startDatabase(place: SitePlace) {
  const socket = databaseSocket(place);
  const server = findProgram(/^mariadbd$/, ADVICE);
  const command = [server, ...databaseOptions(place), `--socket=${socket}`, '--skip-networking'];
  return startServer(command, path.join(place.folder, 'mariadb.log'), () =>
    acceptsConnections({ path: socket }),
  );
}

function startPhp(place: SitePlace) {
  const config = path.join(place.folder, 'fpm.conf');
  fs.writeFileSync(config, fpmConfig(place));
  const server = findProgram(/^php-fpm[\d.]*$/, ADVICE);
  // By default OPcache passes over files younger than two seconds, which is all of a new site's plugin.
  const options = ['-d', 'opcache.file_update_protection=0', '--nodaemonize', '--allow-to-run-as-root'];
  return startServer([server, ...options, '--fpm-config', config], path.join(place.folder, 'php.log'), () =>
    acceptsConnections({ path: path.join(place.folder, 'php.sock') }),
  );
}

function startNginx(place: SitePlace) {
  const config = path.join(place.folder, 'nginx.conf');
  fs.writeFileSync(config, nginxConfig(place));
  const command = [findProgram(/^nginx$/, ADVICE), '-e', 'stderr', '-c', config];
  return startServer(command, path.join(place.folder, 'nginx.log'), () =>
    acceptsConnections({ host: '127.0.0.1', port: place.port }),
  );
}

/** nginx, PHP-FPM and MariaDB, as a news site runs them. */
export const stack: Launcher = {
  wordpress: 'sid',
  databaseConstants: (place) => ({ DB_HOST: `localhost:${databaseSocket(place)}` }),
  async start(place) {
    if (fs.readdirSync(place.database).length === 0) await createDatabase(place);
    const starters = { database: startDatabase, php: startPhp };
    const [database, php, nginx] = await Promise.all([
      startDatabase(place),
      startPhp(place),
      startNginx(place),
    ]);
    const stoppers = { database, php };
    return {
      async restart(part) {
        await stoppers[part]();
        stoppers[part] = await starters[part](place);
      },
      async stop(cleanly) {
        await Promise.all([nginx(), stoppers.php()]);
        await stoppers.database(cleanly ? 'SIGTERM' : 'SIGKILL');
      },
    };
  },
};
