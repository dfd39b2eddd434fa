import { Button, Modal } from '@wordpress/components';
import { useEffect, useRef, useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type {
  Notification as DeskEvent,
  NotificationKind,
} from '../../../../bridge/src/model/notification.ts';
import { BEAT_MS, onNextBeat } from '../../api/beat.ts';
import { ask } from '../../api/desk.ts';
import { NOTIFICATION_NAMES, NotificationKinds } from '../../components/notification-kinds.tsx';
import { site } from '../site.ts';

/** The browser's storage is shared by a person's tabs, so that only one of them tells of each event. */
const KINDS = `yha-notify-${site.userId}`;
const TOLD = `yha-notified-${site.userId}`;

const isAllowed = () => 'Notification' in window && Notification.permission === 'granted';

function show({ id, kind, source, title, no, search, inWords }: DeskEvent, onOpen: (no: string) => void) {
  const name = inWords ? __('The agency seems to have cancelled it', 'yha-bridge') : NOTIFICATION_NAMES[kind];
  const heading = `${search ?? name} (${source})`;
  new Notification(heading, { body: title ?? '', tag: `yha-${id}` }).onclick = () => {
    window.focus();
    onOpen(no);
  };
}

/** Unlike the desk's other queries, this one also runs while the tab is hidden. */
function useNotifications(kinds: NotificationKind[], onOpen: (no: string) => void) {
  const open = useRef(onOpen);
  useEffect(() => void (open.current = onOpen));

  useEffect(() => {
    if (kinds.length === 0) return;
    let after: number | undefined;
    async function look() {
      const { notifications, last } = await ask('notifications/list', { after });
      for (const notification of notifications.filter(({ kind }) => kinds.includes(kind) && isAllowed())) {
        const told: number[] = JSON.parse(localStorage.getItem(TOLD) ?? '[]');
        if (told.includes(notification.id)) continue;
        localStorage.setItem(TOLD, JSON.stringify([...told, notification.id].slice(-100)));
        show(notification, open.current);
      }
      after = last;
    }
    let callOff: (() => void) | null = () => {};
    async function keepLooking() {
      // The desk itself tells of an outage.
      await look().catch(() => {});
      callOff &&= onNextBeat(BEAT_MS, keepLooking, { whileHidden: true });
    }
    keepLooking();
    return () => {
      callOff?.();
      callOff = null;
    };
  }, [kinds]);
}

export function Notifications({ onOpen }: { onOpen: (no: string) => void }) {
  const [kinds, setKinds] = useState<NotificationKind[]>(() =>
    JSON.parse(localStorage.getItem(KINDS) ?? '[]'),
  );
  const [isChoosing, setChoosing] = useState(false);
  const [allowed, setAllowed] = useState(isAllowed);
  useNotifications(kinds, onOpen);

  async function choose(chosen: NotificationKind[]) {
    localStorage.setItem(KINDS, JSON.stringify(chosen));
    setKinds(chosen);
    if ('Notification' in window) await Notification.requestPermission();
    setAllowed(isAllowed());
  }

  const title = __('Notifications', 'yha-bridge');
  return (
    <>
      <Button variant="tertiary" size="compact" onClick={() => setChoosing(true)}>
        {title}
      </Button>
      {isChoosing && (
        <Modal className="yha-dialog" title={title} onRequestClose={() => setChoosing(false)}>
          <NotificationKinds
            label={__('Tell me in this browser', 'yha-bridge')}
            value={kinds}
            onChange={choose}
            help={
              kinds.length > 0 && !allowed
                ? __(
                    'The browser does not allow notifications from this site. Allow them in its settings; the site needs https.',
                    'yha-bridge',
                  )
                : __('This works while the desk is open in a tab, also in the background.', 'yha-bridge')
            }
          />
        </Modal>
      )}
    </>
  );
}
