/** The bridge as a hosting panel runs it. The release's `app.js` loads this, in the bridge's own folder. */
import { type EventEmitter, once } from 'node:events';
import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { socketIn } from '../../app/serving-socket.ts';
import { readConfig } from '../../config/config.ts';
import { readEnvironment } from '../../config/environment.ts';
import { keepHeapSmall } from '../../config/memory.ts';
import { BridgeError } from '../../model/errors.ts';
import { Front } from './front.ts';
import { closeOwnFolder, makeDataDir } from './private-files.ts';

const LOOK_AT_LOCK_EVERY_MS = 200;
/** A bridge that cannot start says why for this long. The web server then starts another, which tries afresh. */
const EXPLAIN_MS = 10_000;
const LAST_ANSWERS_MS = 5000;

const { PhusionPassenger } = globalThis as { PhusionPassenger?: EventEmitter };
const stopping = new AbortController();
/** Passenger sends no signal, and ends the process at once unless its own event has a listener. */
const stopSignal = new Promise<string>((resolve) => {
  process.once('SIGTERM', resolve).once('SIGINT', resolve);
  PhusionPassenger?.once('exit', () => resolve('Passenger'));
}).finally(() => stopping.abort());

const pause = (ms: number) => sleep(ms, null, { signal: stopping.signal }).catch(() => null);

async function serveInTurn(front: Front): Promise<void> {
  keepHeapSmall();
  closeOwnFolder();
  const environment = readEnvironment();
  const config = { ...readConfig(environment), dataDir: makeDataDir(environment) };
  const socketPath = (front.socketPath = socketIn(config.dataDir));
  // These load SQLite, which may be what fails.
  const { takeServingLockIfFree } = await import('../../store/serving-lock.ts');
  const { serveWithLock } = await import('../serve.ts');

  while (!stopping.signal.aborted) {
    const releaseLock = takeServingLockIfFree(config.dataDir);
    if (releaseLock) return serveWithLock(config, stopSignal, socketPath).finally(releaseLock);
    await pause(LOOK_AT_LOCK_EVERY_MS);
  }
}

const front = new Front(process.env.PASSENGER_BASE_URI ?? '');
// The panel's loader puts a socket of its own in the place of this address.
front.server.listen(Number(process.env.YHA_BRIDGE_PORT ?? 8787), '127.0.0.1');
try {
  await serveInTurn(front);
} catch (thrown) {
  const { code, message } = BridgeError.from(thrown);
  console.error(`yha-bridge: ${message}`);
  // Anyone can ask, since the link key may be what is missing. No such message quotes a secret.
  front.failure = { code, message: message.replaceAll(`${os.homedir()}/`, '~/') };
  process.exitCode = 1;
  await pause(EXPLAIN_MS);
}
await Promise.race([once(front.server.close(), 'close'), sleep(LAST_ANSWERS_MS)]);
process.exit();
