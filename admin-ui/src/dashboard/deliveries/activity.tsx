import { dateI18n } from '@wordpress/date';
import { __ } from '@wordpress/i18n';
import type { ReactNode } from 'react';
import type { Activity, HourOfActivity } from '../../../../bridge/src/protocol/admin.ts';
import { Age } from '../../components/time.tsx';

const SERIES = [
  { key: 'stories', label: __('Stories', 'yha-bridge') },
  { key: 'failures', label: __('Failures', 'yha-bridge') },
  { key: 'refusals', label: __('Refused requests', 'yha-bridge') },
] as const;

const HOURS_BETWEEN_LABELS = 4;

const clock = (hour: HourOfActivity) => dateI18n('H:i', hour.from);
const describe = (hour: HourOfActivity) =>
  [clock(hour), ...SERIES.map(({ key, label }) => `${label}: ${hour[key]}`)].join(' · ');

function Chart({ hours }: { hours: HourOfActivity[] }) {
  const tallest = Math.max(1, ...hours.map((hour) => hour.stories + hour.failures + hour.refusals));
  return (
    <ol className="yha-chart" aria-label={__('Each of the last 24 hours', 'yha-bridge')}>
      {hours.map((hour, index) => (
        <li key={hour.from} title={describe(hour)}>
          <span className="screen-reader-text">{describe(hour)}</span>
          {SERIES.filter(({ key }) => hour[key] > 0).map(({ key }) => (
            <span
              key={key}
              className={`yha-chart__bar is-${key}`}
              style={{ height: `${(100 * hour[key]) / tallest}%` }}
            />
          ))}
          {index % HOURS_BETWEEN_LABELS === 0 && (
            <span className="yha-chart__hour" aria-hidden>
              {clock(hour)}
            </span>
          )}
        </li>
      ))}
    </ol>
  );
}

function Figure({ label, series, children }: { label: string; series?: string; children: ReactNode }) {
  return (
    <div>
      <dt>
        {series && <span className={`yha-chart__key is-${series}`} />}
        {label}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

export function ActivityPanel({ activity: { hours, waiting, oldestWaitingSince } }: { activity: Activity }) {
  return (
    <div className="yha-activity">
      <section>
        <h2>{__('Last 24 hours', 'yha-bridge')}</h2>
        <dl className="yha-figures">
          {SERIES.map(({ key, label }) => (
            <Figure key={key} label={label} series={key}>
              {hours.reduce((sum, hour) => sum + hour[key], 0)}
            </Figure>
          ))}
        </dl>
        <Chart hours={hours} />
      </section>
      <section>
        <h2>{__('Queue', 'yha-bridge')}</h2>
        <dl className="yha-figures">
          <Figure label={__('Waiting', 'yha-bridge')}>{waiting}</Figure>
          <Figure label={__('Oldest item', 'yha-bridge')}>
            {oldestWaitingSince ? <Age since={oldestWaitingSince} /> : '—'}
          </Figure>
        </dl>
      </section>
    </div>
  );
}
