import { once } from 'node:events';
import http from 'node:http';
import express, { type ErrorRequestHandler } from 'express';
import { adminRouter } from '../admin-api/router.ts';
import { metricsRoute } from '../metrics/route.ts';
import { BridgeError } from '../model/errors.ts';
import { LIMITS } from '../model/limits.ts';
import { agencySender } from '../receive/agency-sender.ts';
import { BodyReader } from '../receive/body-reader.ts';
import { doorFor, type Doorway } from '../receive/door.ts';
import { shopSender } from '../shop/sender.ts';
import type { Bridge } from './bridge.ts';

/** Every route of the bridge. */
function application(bridge: Bridge): express.Express {
  const { config, log, metrics } = bridge.services;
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
  const senders = [agencySender(config.webhookKeys), shopSender(config.shopSecret)];
  const unavailable: ErrorRequestHandler = (err, _request, response, next) => {
    if (response.headersSent) return next(err);
    log.error({ err }, 'A request failed');
    response.status(503).json({ ok: false });
  };

  const app = express().disable('x-powered-by').disable('etag');
  for (const sender of senders) app.post(`/wp-json/yha-haber/v1/${sender.path}`, doorFor(sender, doorway));
  app.get('/healthz', (_request, response) => response.json({ ok: true, waiting: bridge.waiting() }));
  app.get('/metrics', metricsRoute(metrics, config.metricsToken));
  app.use('/admin', adminRouter(bridge, bodies));
  app.use(unavailable);
  return app;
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
