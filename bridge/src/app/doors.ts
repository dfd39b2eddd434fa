import type { IncomingMessage } from 'node:http';
import querystring from 'node:querystring';
import type { BodyReader } from '../receive/body-reader.ts';
import { doorFor, type Doorway } from '../receive/door.ts';
import type { Bridge } from './bridge.ts';

export const DOORS = '/wp-json/yha-haber/v1';

/** Finds the door that a webhook is sent to. Sources come and go while the bridge runs, so it looks at each request. */
export function doorFinder(bridge: Bridge, bodies: BodyReader) {
  const { log, metrics } = bridge.services;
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
  return ({ method, url = '' }: IncomingMessage) => {
    if (method !== 'POST') return undefined;
    const path = plainPathOf(url);
    const sender = bridge.connections
      .flatMap(({ senders }) => senders)
      .find((one) => `${DOORS}/${one.path}` === path);
    return sender && doorFor(sender, doorway);
  };
}

/** People type a door's address into the sender's form, so its case, escapes and spare slashes do not count. */
function plainPathOf(url: string): string {
  const { pathname = '' } = URL.parse(url, 'http://bridge') ?? {};
  return querystring
    .unescape(pathname)
    .replace(/\/+(?=\/|$)/g, '')
    .toLowerCase();
}
