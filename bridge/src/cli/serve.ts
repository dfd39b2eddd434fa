import v8 from 'node:v8';
import type { Command } from 'commander';
import { pino } from 'pino';
import { Bridge } from '../app/bridge.ts';
import { close, listen, listenOnSocket } from '../app/server.ts';
import { openServices } from '../app/services.ts';
import { type Config, readConfig } from '../config/config.ts';
import { readEnvironment } from '../config/environment.ts';
import { takeServingLock } from '../store/serving-lock.ts';

/**
 * The wait for a locked database is well inside the 3 s that the door waits, so that the bridge can still answer 503.
 */
const BUSY_MS = 500;

async function serve(config: Config): Promise<void> {
  const stopSignal = new Promise<string>((resolve) =>
    process.once('SIGTERM', resolve).once('SIGINT', resolve),
  );
  const releaseLock = takeServingLock(config.dataDir);
  await serveWithLock(config, stopSignal);
  releaseLock();
}

/** Runs the bridge until it is told to stop. Given a socket's path, it listens there and on no port. */
export async function serveWithLock(
  config: Config,
  stopSignal: Promise<string>,
  socketPath?: string,
): Promise<void> {
  // Stories come too seldom for their code to get hot, so it is compiled at first use and not interpreted.
  v8.setFlagsFromString('--always-sparkplug');
  const log = openLog(config);
  const services = openServices(config, log, { busyMs: BUSY_MS, holdsLock: true });
  const bridge = new Bridge(services);
  const server = await (socketPath ? listenOnSocket(bridge, socketPath) : listen(bridge));
  bridge.start();
  log.info({ address: server.address(), dataDir: config.dataDir }, 'Serving');

  log.info({ signal: await stopSignal }, 'Stopping');
  await Promise.all([close(server), bridge.stop()]);
  await services.close();
}

function openLog({ logLevel }: Config) {
  // A log on a full disk drops lines. It must not hold up deliveries, or pile up in memory.
  const output = pino.destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => {});
  const formatters = { level: (level: string) => ({ level }) };
  return pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime, formatters }, output);
}

export function addCommand(program: Command): void {
  program
    .command('serve')
    .description("receive the agency's webhooks and keep WordPress in step, until SIGTERM or Ctrl-C")
    .action(() => serve(readConfig(readEnvironment())));
}
