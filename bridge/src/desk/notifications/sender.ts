import type { Logger } from 'pino';
import type { Loop } from '../../queue/loop.ts';
import { type OutboundMessage, type Outbox, outboxLoop, type Refusal } from '../../queue/outbox.ts';
import type { StoredNotification } from '../../store/notifications.ts';
import type { Store } from '../../store/store.ts';
import type { NotificationChannel } from './channels.ts';
import { isStillNews, toNotification } from './notifications.ts';
import { noteAnswer } from './troubles.ts';
import { linesOf } from './wording.ts';

const READ_AT_ONCE = 200;
const LONGEST_RETRY_MS = 10_000;

/** Sends each notification to one channel, at most once. Nothing else waits for it. */
export function notificationSender(
  store: Store,
  log: Logger,
  channel: NotificationChannel,
  stopping: AbortSignal,
): Loop {
  const position = () => store.facts.get('notified')?.[channel.setting] ?? 0;
  const moveTo = (id: number) =>
    store.facts.set('notified', { ...store.facts.get('notified'), [channel.setting]: id });

  function currentChat(): string | undefined {
    const moved = store.facts.get('movedChat');
    return moved && moved.from === channel.chat ? moved.to : channel.chat;
  }

  function onAnswer(refusal: Refusal | null): void {
    const to = refusal?.movedToChat?.toString();
    if (!channel.chat || to === undefined || to === currentChat()) return noteAnswer(store, channel, refusal);
    store.facts.set('movedChat', { from: channel.chat, to });
    log.info(`Telegram has moved the group to the chat ${to}, and notifications follow it there.`);
  }

  function isWanted(stored: StoredNotification): boolean {
    const isRepeat = stored.kind === 'search' && !store.notifications.isFirstOfItsKind(stored);
    return !isRepeat && isStillNews(stored) && store.settings.readOne(channel.setting).includes(stored.kind);
  }

  function next(): OutboundMessage | null {
    const waiting = store.notifications.after(position(), READ_AT_ONCE);
    const stored = waiting.find(isWanted);
    if (!stored) {
      const last = waiting.at(-1);
      if (last) moveTo(last.id);
      return null;
    }
    const notification = toNotification(store, stored);
    const lines = linesOf(notification, store.settings.readOne('notifyLanguage'));
    return {
      body: channel.bodyOf(notification, lines, currentChat()),
      setDone: (isDone) => moveTo(isDone ? stored.id : stored.id - 1),
    };
  }

  const outbox: Outbox = {
    url: channel.url,
    pauseMs: channel.pauseMs,
    longestRetryMs: LONGEST_RETRY_MS,
    delivers: 'at_most_once',
    next,
    onAnswer,
    describeRefusal: (cause) => `${channel.name} did not take a notification (${cause}).`,
  };
  return outboxLoop(channel.setting, outbox, log, stopping);
}
