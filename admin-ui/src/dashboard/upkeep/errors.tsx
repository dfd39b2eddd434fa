import { __, sprintf } from '@wordpress/i18n';
import type { LoggedError } from '../../../../bridge/src/model/upkeep.ts';
import { Badge } from '../../components/badge.tsx';
import { Time } from '../../components/time.tsx';
import { FailureText } from '../failure.tsx';
import { Section } from '../settings/form.tsx';

export function ErrorsSection({ errors }: { errors: LoggedError[] }) {
  return (
    <Section
      title={__('Latest errors', 'yha-bridge')}
      about={__(
        'From the bridge’s log, the newest first. One stays here after it has been mended.',
        'yha-bridge',
      )}
    >
      {errors.length === 0 && <p>{__('The bridge has met no error.', 'yha-bridge')}</p>}
      <ul className="yha-findings">
        {errors.map((error) => (
          <li key={`${error.code} ${error.subject} ${error.message}`}>
            <div className="yha-findings__head">
              <Time at={error.at} />
              {error.times > 1 && (
                <Badge tone="neutral">{sprintf(__('%d times', 'yha-bridge'), error.times)}</Badge>
              )}
            </div>
            <div>
              {error.subject && <strong>{error.subject}</strong>}
              <FailureText failure={error} />
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
