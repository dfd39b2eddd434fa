import type { Config } from '../../config/config.ts';
import type { AlertKind } from '../../model/alert.ts';
import { hashOf } from '../../model/hash.ts';
import type { Notification } from '../../model/notification.ts';
import { numberToTell } from './notifications.ts';

/** Telegram allows a bot one message a second in a chat, and twenty a minute in a group or channel. */
const TELEGRAM_PAUSE_MS = { chat: 1100, group: 3100 };

/** A place outside the site where notifications go. Its address is a secret. */
export interface NotificationChannel {
  name: string;
  setting: 'notifyTelegram' | 'notifyWebhook';
  alert: AlertKind;
  url: string;
  /** Changes with the address and the chat, so that what was learnt of them is not applied to others. */
  fingerprint: string;
  /** Telegram's chat, as it was configured. */
  chat?: string;
  pauseMs: number;
  bodyOf(notification: Notification, lines: string[], chat?: string): object;
}

export function notificationChannels({ telegram, notifyWebhookUrl }: Config): NotificationChannel[] {
  const channels: NotificationChannel[] = [];
  if (telegram) {
    const { apiUrl, token, chat } = telegram;
    channels.push({
      name: 'Telegram',
      setting: 'notifyTelegram',
      alert: 'telegram_failing',
      url: `${apiUrl}/bot${token}/sendMessage`,
      fingerprint: hashOf(`${apiUrl} ${token} ${chat}`),
      chat,
      pauseMs: /^\d/.test(chat) ? TELEGRAM_PAUSE_MS.chat : TELEGRAM_PAUSE_MS.group,
      // With no `parse_mode` the text is shown as it is.
      bodyOf: (_notification, lines, currentChat) => ({
        chat_id: currentChat,
        text: lines.join('\n'),
        link_preview_options: { is_disabled: true },
      }),
    });
  }
  if (notifyWebhookUrl) {
    channels.push({
      name: 'The notification webhook',
      setting: 'notifyWebhook',
      alert: 'notify_webhook_failing',
      url: notifyWebhookUrl,
      fingerprint: hashOf(notifyWebhookUrl),
      pauseMs: 0,
      // Chat services read markup and mentions in `text`, so the headline has a member of its own.
      bodyOf: (notification, [heading]) => ({
        text: heading,
        ...notification,
        no: numberToTell(notification),
      }),
    });
  }
  return channels;
}
