import { dateI18n } from '@wordpress/date';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { Instant } from '../../../bridge/src/model/story.ts';
import { type Day, dayOf } from './days.ts';

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

const relative = new Intl.RelativeTimeFormat(document.documentElement.lang || undefined, { style: 'short' });

/** In the site's time zone, whatever the browser's. */
export function siteTime(at: Instant): string {
  // translators: a date and time, in the letters of PHP's date().
  return dateI18n(__('M j, Y H:i:s', 'yha-bridge'), at);
}

function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = window.setInterval(() => setNow(Date.now()), everyMs);
    return () => window.clearInterval(timer);
  }, [everyMs]);
  return now;
}

function ago(seconds: number): string {
  if (seconds < MINUTE) return __('just now', 'yha-bridge');
  if (seconds < HOUR) return relative.format(-Math.floor(seconds / MINUTE), 'minute');
  if (seconds < DAY) return relative.format(-Math.floor(seconds / HOUR), 'hour');
  return relative.format(-Math.floor(seconds / DAY), 'day');
}

function remaining(seconds: number): string {
  const clock = new Date((seconds % DAY) * 1000).toISOString().slice(11, 19);
  if (seconds < DAY) return clock;
  // translators: 1: a number of days, 2: hours, minutes and seconds.
  return sprintf(__('%1$d d %2$s', 'yha-bridge'), Math.floor(seconds / DAY), clock);
}

export function Time({ at }: { at: Instant }) {
  return <time dateTime={at}>{siteTime(at)}</time>;
}

/** The day is added where it is not `today`. */
export function ClockTime({ at, today }: { at: Instant; today?: Day }) {
  return (
    <time dateTime={at} title={siteTime(at)}>
      {dateI18n(!today || dayOf(at) === today ? 'H:i' : 'j M H:i', at)}
    </time>
  );
}

export function Age({ since }: { since: Instant }) {
  const now = useNow(10_000);
  return (
    <time dateTime={since} title={siteTime(since)}>
      {ago((now - Date.parse(since)) / 1000)}
    </time>
  );
}

export function Countdown({ to }: { to: Instant }) {
  const now = useNow(1000);
  return (
    <time className="yha-countdown" role="timer" dateTime={to} title={siteTime(to)}>
      {remaining(Math.max(0, Math.ceil((Date.parse(to) - now) / 1000)))}
    </time>
  );
}
