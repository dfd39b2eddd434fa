import { Router } from 'express';
import { BridgeError } from '../../model/errors.ts';
import { channelOf, type WayIn } from '../../model/source.ts';
import { answer, type Sender } from '../../receive/door.ts';
import type { Connection, TransportContext } from '../source.ts';

/**
 * Stands in for the transport of a source that was restored without its secrets. It asks the sender for nothing, has
 * every push sent again later, and keeps the scheduled stories back, since their kills cannot arrive.
 */
export function awaitSecrets({ source: { id }, health }: TransportContext, wayIn: WayIn): Connection {
  const error = new BridgeError(
    'secret_missing',
    'retryable',
    'The restored backup did not hold its secrets or its whole address. Enter them again on the Sources screen, or with "yha-bridge sources save".',
  );
  const path = { yha: 'bildirim', push: `sources/${id}`, poll: null, folder: null }[wayIn];
  const door = (path: string): Sender => ({
    source: channelOf(id),
    path,
    screen: () => 'not_ready',
    verify: () => 'bad_signature',
  });
  return {
    senders: path ? [door(path)] : [],
    routes: Router().use(`/sources/${id}/assets`, (_request, response) => answer(response, 'not_ready')),
    parts: [{ start: () => health.failed(error), stop: async () => {} }],
    files: { open: () => Promise.reject(error), close: async () => {} },
    isCatchingUp: () => true,
  };
}
