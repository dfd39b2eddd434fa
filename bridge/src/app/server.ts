import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { adminRouter } from '../admin-api/router.ts';
import { BridgeError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { metricsRoute } from '../monitor/metrics/route.ts';
import { BodyReader } from '../receive/body-reader.ts';
import { answer, doorFor, type Doorway } from '../receive/door.ts';
import { adminRoutes } from './admin-routes.ts';
import type { Bridge } from './bridge.ts';
import { healthRoute } from './health.ts';
import { removeSocket } from './serving-socket.ts';

const DOORS = '/wp-json/yha-haber/v1';

/** The plugin relays only a verdict, and would turn a plain 404 into a 503. */
const unknownSource = express
  .Router()
  .post(['/bildirim', '/sources/:id'], (_request, response) => answer(response, 'off'));

/** Every route of the bridge. */
function application(bridge: Bridge): Express {
  const { config, store, log, metrics } = bridge.services;
  const bodies = new BodyReader();
  const doorway: Doorway = {
    bodies,
    log,
    keep: (delivery) => bridge.inbox.keep(delivery),
    refused(refusal) {
      bridge.refusals.add(refusal);
      metrics.refused(refusal.source, refusal.reason);
    },
    answered(source, verdict) {
      metrics.answered(source, verdict);
      bridge.alerts.answered(verdict);
      log.debug({ source, verdict }, 'Answered');
    },
  };
  const unavailable: ErrorRequestHandler = (err, _request, response, next) => {
    if (response.headersSent) return next(err);
    log.error({ err }, 'A request failed');
    response.status(503).json({ ok: false });
  };

  // Sources come and go while the bridge runs, so their doors and routes are looked up at each request.
  const door: RequestHandler<{ path: string[] }> = (request, response, next) => {
    const path = request.params.path.filter(Boolean).join('/').toLowerCase();
    const sender = bridge.connections.flatMap(({ senders }) => senders).find((one) => one.path === path);
    return sender ? doorFor(sender, doorway)(request, response) : next();
  };
  const sourcesRoutes: RequestHandler = (request, response, next) => {
    const routers = bridge.connections.flatMap(({ routes }) => routes ?? []);
    express.Router().use(...routers, unknownSource)(request, response, next);
  };

  return express()
    .disable('x-powered-by')
    .disable('etag')
    .post(`${DOORS}/*path`, door)
    .use(DOORS, sourcesRoutes)
    .get(
      '/healthz',
      healthRoute(store, config.dataDir, () => bridge.alerts.cannotStore),
    )
    .get('/metrics', metricsRoute(metrics, config.metricsToken))
    .use('/admin', adminRouter(adminRoutes(bridge), { store, log, linkKey: config.linkKey, bodies }))
    .use(unavailable);
}

/**
 * Express changes the prototype of each request and response, which costs more than storing a delivery does.
 * Objects of these classes have its prototypes from the start, so that change does nothing.
 */
function messageClassesOf(app: Express) {
  class IncomingMessage extends http.IncomingMessage {}
  class ServerResponse<Request extends http.IncomingMessage> extends http.ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(IncomingMessage.prototype, app.request);
  app.response = Object.setPrototypeOf(ServerResponse.prototype, app.response);
  return { IncomingMessage, ServerResponse };
}

function createServer(bridge: Bridge): http.Server {
  const app = application(bridge);
  const timeouts = { requestTimeout: LIMITS.requestMs, headersTimeout: LIMITS.requestMs };
  return http.createServer({ ...messageClassesOf(app), ...timeouts, connectionsCheckingInterval: 1000 }, app);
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
