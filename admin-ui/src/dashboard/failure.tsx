import { __ } from '@wordpress/i18n';
import type { FailureValues } from '../../../bridge/src/model/errors.ts';
import { type CallFailure, wordingOf } from '../api/failures.ts';

const LABELS: Record<keyof FailureValues, string> = {
  file: __('File', 'yha-bridge'),
  host: __('Host', 'yha-bridge'),
  address: __('Address', 'yha-bridge'),
  size: __('Size', 'yha-bridge'),
  limit: __('Limit', 'yha-bridge'),
  status: __('HTTP status', 'yha-bridge'),
};

export function TechnicalDetail({ text }: { text: string }) {
  return (
    <details>
      <summary>{__('Technical detail', 'yha-bridge')}</summary>
      <p className="yha-technical" lang="en">
        {text}
      </p>
    </details>
  );
}

export function FailureText({ failure: { code, message, values = {} } }: { failure: CallFailure }) {
  const particulars = (Object.keys(LABELS) as (keyof FailureValues)[]).flatMap((name) =>
    values[name] ? `${LABELS[name]}: ${values[name]}` : [],
  );
  return (
    <>
      <p>
        {wordingOf(code) ??
          __(
            'Something went wrong. Try again, and pass the technical detail on if this lasts.',
            'yha-bridge',
          )}
      </p>
      {particulars.length > 0 && <p>{particulars.join(' · ')}</p>}
      <TechnicalDetail text={message} />
    </>
  );
}
