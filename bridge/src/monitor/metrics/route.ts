import type { RequestHandler } from 'express';
import { sameSignature } from '../../model/same-signature.ts';
import type { Metrics } from './metrics.ts';

/** The caller's address proves nothing: behind a proxy on this machine, everyone comes from loopback. */
export function metricsRoute(metrics: Metrics, token: string | null): RequestHandler {
  if (token === null) {
    return (_request, response) =>
      void response.status(404).type('text').send('Metrics are off. Set YHA_METRICS_TOKEN.\n');
  }
  const registry = metrics.expose();
  return async (request, response) => {
    const given = /^Bearer +(.+)$/i.exec(request.get('authorization') ?? '')?.[1] ?? '';
    if (sameSignature(given, token)) {
      response.type(registry.contentType).send(await registry.metrics());
    } else {
      response.status(401).set('www-authenticate', 'Bearer').type('text');
      response.send('Send YHA_METRICS_TOKEN as "Authorization: Bearer …".\n');
    }
  };
}
