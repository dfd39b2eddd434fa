// Serves a site's folder with PHP compiled to WebAssembly. It is a process of its own because PHP blocks the event loop.
import { buffer } from 'node:stream/consumers';
import { FileLockManagerInMemory, proxyFileSystem, type HTTPMethod, type PHP } from '@php-wasm/universal';
import { bootRequestHandler } from '@wp-playground/wordpress';
import { readIfPresent } from '../folders.ts';
import { listen } from '../net.ts';
import { importPhp } from '../php-wasm.ts';
import { sleep } from '../wait.ts';
import { clockFile } from './site-clock.ts';

const { createNodeFsMountHandler, loadNodeRuntime } = await importPhp();

const [folder, port] = process.argv.slice(2) as [string, string];
const fileLockManager = new FileLockManagerInMemory();
let lastProcessId = 0;
let primary: PHP;

// This PHP asks JavaScript for the time.
const realNow = Date.now;
let aheadMs = 0;
Date.now = () => realNow() + aheadMs;

const handler = await bootRequestHandler({
  siteUrl: `http://127.0.0.1:${port}`,
  documentRoot: '/site/root',
  cookieStore: false,
  maxPhpInstances: 6,
  // OPcache stays off under a name that it does not know, and every request then compiles WordPress anew.
  sapiName: 'cli-server',
  phpIniEntries: {
    upload_max_filesize: '64M',
    post_max_size: '64M',
    'opcache.file_update_protection': '0',
    'opcache.validate_timestamps': '0',
    'opcache.file_cache_consistency_checks': '0',
  },
  createPhpRuntime: () =>
    loadNodeRuntime('8.3', { fileLockManager, emscriptenOptions: { processId: ++lastProcessId } }),
  async onPHPInstanceCreated(php, { isPrimary }) {
    php.mkdir('/site');
    await php.mount('/site', createNodeFsMountHandler(folder));
    if (isPrimary) primary = php;
    else await proxyFileSystem(primary, php, ['/tmp', '/internal/shared']);
  },
});
// Playground's own must-use plugins change how WordPress behaves, such as which hosts it may call.
(await handler.getPrimaryPhp()).rmdir('/internal/shared/mu-plugins');

const PATIENCE_TICKS = 20;
let lastTurn: Promise<unknown> = Promise.resolve();

/**
 * All requests share one thread, so they take turns: one that computes would run down another's timeouts. Timers
 * tick only while PHP is waiting, and a request that waits for a second, perhaps for the next one, gives up its turn.
 */
function inTurn<T>(work: () => Promise<T>) {
  const turn = lastTurn;
  const result = turn.then(work);
  lastTurn = turn.then(async () => {
    const ended = result.then(
      () => true,
      () => true,
    );
    for (let tick = 0; tick < PATIENCE_TICKS; tick++) if (await Promise.race([ended, sleep(50)])) return;
  });
  return result;
}

await listen(async (request, response) => {
  try {
    const { url = '/', method, headers } = request;
    const call = {
      url,
      method: method as HTTPMethod,
      headers: headers as Record<string, string>,
      body: await buffer(request),
    };
    const reply = await inTurn(() => {
      aheadMs = Number(readIfPresent(clockFile(folder))) * 1000;
      return handler.request(call);
    });
    response.writeHead(reply.httpStatusCode, reply.headers).end(reply.bytes);
  } catch (error) {
    console.error(error);
    response.writeHead(502).end('PHP did not answer');
  }
}, Number(port));
