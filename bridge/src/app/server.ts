import { once } from 'node:events';
import http from 'node:http';
import express, { type ErrorRequestHandler } from 'express';
import { adminRouter } from '../admin-api/router.ts';
import { BridgeError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { metricsRoute } from '../monitor/metrics/route.ts';
import { BodyReader } from '../receive/body-reader.ts';
import { answer, doorFor, type Doorway } from '../receive/door.ts';
import { adminRoutes } from './admin-routes.ts';
import type { Bridge } from './bridge.ts';
import { healthRoute } from './health.ts';

const DOORS = '/wp-json/yha-haber/v1';

/** The plugin relays only a verdict, and would turn a plain 404 into a 503. */
const unknownSource = express.Router().post('/sources/:id', (_request, response) => answer(response, 'off'));

/** Every route of the bridge. */
function application(bridge: Bridge): http.RequestListener {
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
  const senders = bridge.sources.flatMap((source) => source.senders);
  const doors = new Map(senders.map((sender) => [`${DOORS}/${sender.path}`, doorFor(sender, doorway)]));

  function fail(err: unknown, response: http.ServerResponse): void {
    log.error({ err }, 'A request failed');
    response.writeHead(503, { 'content-type': 'application/json' }).end('{"ok":false}');
  }
  const unavailable: ErrorRequestHandler = (err, _request, response, next) =>
    response.headersSent ? next(err) : fail(err, response);

  const app = express().disable('x-powered-by').disable('etag');
  for (const [path, door] of doors) app.post(path, door);
  app.use(DOORS, ...bridge.sources.flatMap((source) => source.routes ?? []), unknownSource);
  app.get(
    '/healthz',
    healthRoute(store, config.dataDir, () => bridge.alerts.cannotStore),
  );
  app.get('/metrics', metricsRoute(metrics, config.metricsToken));
  app.use('/admin', adminRouter(adminRoutes(bridge), { store, log, linkKey: config.linkKey, bodies }));
  app.use(unavailable);

  // Express costs more than storing a delivery does, so it is left only the other spellings of a door's address.
  return (request, response) => {
    const door = request.method === 'POST' && doors.get(request.url ?? '');
    if (!door) return void app(request, response);
    door(request, response).catch((err: unknown) => fail(err, response));
  };
}

export async function listen(bridge: Bridge): Promise<http.Server> {
  const { host, port } = bridge.services.config;
  const server = http.createServer(
    { requestTimeout: LIMITS.requestMs, headersTimeout: LIMITS.requestMs, connectionsCheckingInterval: 1000 },
    application(bridge),
  );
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
