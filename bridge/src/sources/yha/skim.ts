import type { Delivery } from '../../model/delivery.ts';
import type { Glimpse } from '../../queue/backlog.ts';
import { isObject, parseJson, pick } from '../json.ts';
import { isOneOf } from '../values.ts';
import { Envelope } from './envelope.ts';
import { identify } from './identify.ts';
import type { Profile } from './profile.ts';

/** It finds the story's number as a whole reading does, so that it can never name another story. */
export function skimDelivery({ context }: Delivery, body: Uint8Array, profile: Profile): Glimpse {
  if (context.fetched) return { no: context.fetched.subject.key, urgent: true };
  const { value } = parseJson(body);
  const envelope = new Envelope(isObject(value) ? value : {});
  const { about, action } = envelope.meaning;
  if (!about) return { no: null, urgent: false };

  const item = envelope.item(about);
  const { subject } = identify(about, [item, envelope.event], profile);
  const priority = pick(item, profile.story.priority);
  const isFlash = priority === true || isOneOf(priority, profile.values.flash);
  return { no: subject?.key ?? null, urgent: action !== 'add' || isFlash };
}
