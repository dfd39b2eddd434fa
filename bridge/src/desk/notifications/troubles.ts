/** Whether each channel took its last notification, so that a screen says when one has stopped. */
import { type Alert, alertSince } from '../../model/alert.ts';
import { clock } from '../../model/clock.ts';
import type { Refusal } from '../../queue/outbox.ts';
import type { Store } from '../../store/store.ts';
import type { NotificationChannel } from './channels.ts';

/** An outage or a wait may pass. A refusal of the token or the chat does not, and is told at once. */
const PATIENCE_MS = 5 * 60_000;

function troubleOf(store: Store, { setting, fingerprint }: NotificationChannel) {
  const trouble = store.facts.get('channelTroubles')?.[setting];
  return trouble?.fingerprint === fingerprint ? trouble : undefined;
}

export function noteAnswer(store: Store, channel: NotificationChannel, refusal: Refusal | null): void {
  const known = troubleOf(store, channel);
  if (!refusal && !known) return;
  const trouble = refusal && {
    fingerprint: channel.fingerprint,
    since: known?.since ?? clock.now(),
    cause: refusal.cause,
    mayPass: refusal.status === undefined || refusal.status === 429 || refusal.status >= 500,
  };
  store.facts.set('channelTroubles', { ...store.facts.get('channelTroubles'), [channel.setting]: trouble });
}

export function findChannelAlert(store: Store, channel: NotificationChannel, now: number): Alert | false {
  const trouble = troubleOf(store, channel);
  if (!trouble || store.settings.readOne(channel.setting).length === 0) return false;
  const { since, cause, mayPass } = trouble;
  return (!mayPass || now - since >= PATIENCE_MS) && alertSince(channel.alert, since, { cause });
}
