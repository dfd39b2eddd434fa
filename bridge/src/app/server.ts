import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { adminRouter } from '../admin-api/router.ts';
import { BridgeError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { metricsRoute } from '../monitor/metrics/route.ts';
import { BodyReader } from '../receive/body-reader.ts';
import { answer } from '../receive/door.ts';
import { adminRoutes } from './admin-routes.ts';
import type { Bridge } from './bridge.ts';
import { doorFinder, DOORS } from './doors.ts';
import { healthRoute } from './health.ts';
import { removeSocket } from './serving-socket.ts';

/** The plugin relays only a verdict, and would turn a plain 404 into a 503. */
const unknownSource = express
  .Router()
  .post(['/bildirim', '/sources/:id'], (_request, response) => answer(response, 'off'));

/** Every route of the bridge but the webhooks' doors. */
function application(bridge: Bridge, bodies: BodyReader): Express {
  const { config, store, log, metrics } = bridge.services;
  const sourcesRoutes: RequestHandler = (request, response, next) => {
    const routers = bridge.connections.flatMap(({ routes }) => routes ?? []);
    express.Router().use(...routers, unknownSource)(request, response, next);
  };
  const failed: ErrorRequestHandler = (err, _request, response, next) =>
    response.headersSent ? next(err) : unavailable(response, log, err);

  return express()
    .disable('x-powered-by')
    .disable('etag')
    .use(DOORS, sourcesRoutes)
    .get(
      '/healthz',
      healthRoute(store, config.dataDir, () => bridge.alerts.cannotStore),
    )
    .get('/metrics', metricsRoute(metrics, config.metricsToken))
    .use('/admin', adminRouter(adminRoutes(bridge), { store, log, linkKey: config.linkKey, bodies }))
    .use(failed);
}

function unavailable(response: http.ServerResponse, log: Logger, err: unknown): void {
  log.error({ err }, 'A request failed');
  response.writeHead(503, { 'content-type': 'application/json' }).end(JSON.stringify({ ok: false }));
}

function createServer(bridge: Bridge): http.Server {
  const bodies = new BodyReader();
  const [findDoor, app] = [doorFinder(bridge, bodies), application(bridge, bodies)];
  const timeouts = { requestTimeout: LIMITS.requestMs, headersTimeout: LIMITS.requestMs };
  return http.createServer({ ...timeouts, connectionsCheckingInterval: 1000 }, (request, response) => {
    // Webhooks come in bursts, so they are spared Express's work on each request.
    const door = findDoor(request);
    if (door) door(request, response).catch((err) => unavailable(response, bridge.services.log, err));
    else app(request, response);
  });
}

export async function listenOnSocket(bridge: Bridge, path: string): Promise<http.Server> {
  const server = createServer(bridge);
  removeSocket(bridge.services.config.dataDir);
  // A panel's loader replaces the `listen` of HTTP servers with its own, which may be called only once.
  await once(net.Server.prototype.listen.call(server, { path }), 'listening');
  return server;
}

export async function listen(bridge: Bridge): Promise<http.Server> {
  const { host, port, dataDir } = bridge.services.config;
  const server = createServer(bridge);
  // Commands would take it for the way to this bridge.
  removeSocket(dataDir);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (thrown) {
    throw new BridgeError(
      'cannot_listen',
      'permanent',
      `Cannot listen on ${host}:${port} (${BridgeError.from(thrown).message}). ` +
        'Stop what uses that port, or change YHA_BRIDGE_HOST or YHA_BRIDGE_PORT.',
    );
  }
  return server;
}

/** Answers the requests under way, and takes no more. */
export async function close(server: http.Server): Promise<void> {
  const closed = once(server.close(), 'close');
  // A sender that keeps its connection busy would otherwise keep the bridge up.
  server.on('request', (_request, response: http.ServerResponse) => (response.shouldKeepAlive = false));
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const stalled = setTimeout(() => server.closeAllConnections(), LIMITS.requestMs / 2);
  await closed;
  clearInterval(idle);
  clearTimeout(stalled);
}
