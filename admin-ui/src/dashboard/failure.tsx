import { __ } from '@wordpress/i18n';
import type { Failure } from '../../../bridge/src/model/errors.ts';

const ADVICE: Record<string, string> = {};

export function FailureText({ failure }: { failure: Failure }) {
  const advice = ADVICE[failure.code] ?? __('The bridge reports:', 'yha-bridge');
  return (
    <>
      <p>{advice}</p>
      <p className="yha-technical" lang="en">
        {failure.message}
      </p>
    </>
  );
}
