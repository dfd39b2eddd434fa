// Serves a site's folder with PHP compiled to WebAssembly. It is a process of its own because PHP blocks the event loop.
import { buffer } from 'node:stream/consumers';
import { createNodeFsMountHandler, loadNodeRuntime } from '@php-wasm/node';
import { FileLockManagerInMemory, proxyFileSystem, type HTTPMethod, type PHP } from '@php-wasm/universal';
import { bootRequestHandler } from '@wp-playground/wordpress';
import { listen } from '../net.ts';

const [folder, port] = process.argv.slice(2) as [string, string];
const fileLockManager = new FileLockManagerInMemory();
let lastProcessId = 0;
let primary: PHP;

const handler = await bootRequestHandler({
  siteUrl: `http://127.0.0.1:${port}`,
  documentRoot: '/site/root',
  cookieStore: false,
  maxPhpInstances: 6,
  phpIniEntries: { upload_max_filesize: '64M', post_max_size: '64M' },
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

await listen(async (request, response) => {
  try {
    const reply = await handler.request({
      url: request.url!,
      method: request.method as HTTPMethod,
      headers: request.headers as Record<string, string>,
      body: await buffer(request),
    });
    response.writeHead(reply.httpStatusCode, reply.headers).end(reply.bytes);
  } catch (error) {
    console.error(error);
    response.writeHead(502).end('PHP did not answer');
  }
}, Number(port));
