import { createParser } from 'eventsource-parser';
import { type Dispatcher, errors } from 'undici';
import { BridgeError } from '../../model/errors.ts';
import { LIMITS } from '../../model/limits.ts';
import { replyTooLarge, unreachable } from './api-failure.ts';
import type { Profile } from './profile.ts';
import { readFeedEvent } from './read-event.ts';

export interface StreamEvent {
  body: Uint8Array;
  cursor: string | null;
}

export function readFeedStream(
  url: URL,
  reply: Dispatcher.ResponseData,
  profile: Profile,
): AsyncIterable<StreamEvent[]> {
  if (/^text\/event-stream/i.test(String(reply.headers['content-type'])))
    return groupsIn(url, reply, profile);
  void reply.body.dump();
  const message = `The agency's API answered ${url.pathname} with something other than an event stream. Check api.streamPath in the agency profile, or choose another feed mode.`;
  throw new BridgeError('stream_not_sse', 'permanent', message);
}

/** One group for each read from the network. A heartbeat gives an empty one. */
async function* groupsIn(
  url: URL,
  reply: Dispatcher.ResponseData,
  profile: Profile,
): AsyncGenerator<StreamEvent[]> {
  const events: StreamEvent[] = [];
  const parser = createParser({
    maxBufferSize: LIMITS.apiReplyBytes,
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw replyTooLarge(url);
    },
    onEvent({ id, data }) {
      const body = Buffer.from(data, 'latin1');
      const isHeartbeat = !id && readFeedEvent(body, profile).purpose !== 'news';
      if (!isHeartbeat) events.push({ body, cursor: id ? Buffer.from(id, 'latin1').toString() : null });
    },
  });

  try {
    for await (const chunk of reply.body as AsyncIterable<Buffer>) {
      // Latin-1 passes every byte through the parser unchanged.
      parser.feed(chunk.toString('latin1'));
      yield events.splice(0);
    }
  } catch (thrown) {
    // The agency may send no heartbeats, so silence is a reason to reconnect and not a failure.
    if (!(thrown instanceof errors.BodyTimeoutError)) throw unreachable(url, thrown);
  }
}
