import { __ } from '@wordpress/i18n';
import { choicesOf, NumberField, SelectField, ToggleField } from '../../components/fields.tsx';
import { NotificationKinds } from '../../components/notification-kinds.tsx';
import { type Form, Section } from './form.tsx';

export function DeskSection({ bind }: Form) {
  return (
    <Section
      title={__('The desk', 'yha-bridge')}
      about={__(
        'The bridge keeps what waits on the desk, with its photos. The oldest files go first when the space is used up.',
        'yha-bridge',
      )}
    >
      <div className="yha-columns">
        <NumberField
          label={__('Days to keep a story that nobody picked', 'yha-bridge')}
          {...bind('keepDeskDays')}
        />
        <NumberField
          label={__('Disk space for its files, in MB', 'yha-bridge')}
          {...bind('deskDiskMegabytes')}
        />
      </div>
      <ToggleField
        label={__('Let authors read the wire', 'yha-bridge')}
        help={__(
          'They cannot pick, publish or dismiss, and never see a story that is embargoed, withheld or cancelled.',
          'yha-bridge',
        )}
        {...bind('authorsRead')}
      />
    </Section>
  );
}

export function NotificationsSection({ bind, channels }: Form & { channels: string[] }) {
  return (
    <Section
      title={__('Notifications', 'yha-bridge')}
      about={__(
        'For editors who are not looking. Only a headline is sent, and never one that is embargoed or withheld.',
        'yha-bridge',
      )}
    >
      <div className="yha-columns">
        <NotificationKinds
          label="Telegram"
          help={
            channels.includes('notifyTelegram')
              ? undefined
              : __(
                  'Nothing is sent until the bridge has YHA_TELEGRAM_BOT_TOKEN and YHA_TELEGRAM_CHAT_ID.',
                  'yha-bridge',
                )
          }
          {...bind('notifyTelegram')}
        />
        <NotificationKinds
          label="Webhook"
          help={
            channels.includes('notifyWebhook')
              ? undefined
              : __('Nothing is sent until the bridge has YHA_NOTIFY_WEBHOOK_URL.', 'yha-bridge')
          }
          {...bind('notifyWebhook')}
        />
      </div>
      <SelectField
        label={__('Language of the messages', 'yha-bridge')}
        choices={choicesOf({ tr: 'Türkçe', en: 'English' })}
        {...bind('notifyLanguage')}
      />
    </Section>
  );
}
