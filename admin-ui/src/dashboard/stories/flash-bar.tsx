import { Dashicon } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { DeskSummary } from '../../../../bridge/src/protocol/admin.ts';
import { ClockTime } from '../../components/time.tsx';

interface Props {
  flashes: DeskSummary['flashes'];
  readingNo: string;
  onRead: (no: string) => void;
}

/** The flashes that have come since the desk was opened, whatever is filtered, scrolled to or being read. */
export function FlashBar({ flashes, readingNo, onRead }: Props) {
  const numbers = flashes.map(({ no }) => no);
  const [known, setKnown] = useState(numbers);
  const unread = flashes.filter(({ no }) => !known.includes(no));
  if (unread.some(({ no }) => no === readingNo))
    setKnown(numbers.filter((no) => known.includes(no) || no === readingNo));
  const [newest] = unread;

  return (
    <div role="status">
      {newest && (
        <div className="yha-flash">
          <button type="button" onClick={() => onRead(newest.no)}>
            <strong>{__('Flash', 'yha-bridge')}</strong> <ClockTime at={newest.receivedAt} />{' '}
            {newest.source.name}: <b>{newest.title}</b>
          </button>
          {unread.length > 1 && <span>{sprintf(__('and %d more', 'yha-bridge'), unread.length - 1)}</span>}
          <button
            type="button"
            aria-label={__('Hide the flashes', 'yha-bridge')}
            onClick={() => setKnown(numbers)}
          >
            <Dashicon icon="no-alt" />
          </button>
        </div>
      )}
    </div>
  );
}
