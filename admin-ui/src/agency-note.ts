import { __ } from '@wordpress/i18n';
import { NO_IDENTITY_NOTE } from '../../bridge/src/model/source.ts';

/** An agency's notes are shown as they came. The bridge's own is shown in the reader's language. */
export function noteText(note: string): string {
  if (note !== NO_IDENTITY_NOTE) return note;
  return __(
    'The sender gave this story no identity, so a correction or a cancellation cannot reach it.',
    'yha-bridge',
  );
}
