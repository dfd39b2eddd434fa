import { CheckboxControl } from '@wordpress/components';
import { __ } from '@wordpress/i18n';
import type { Day } from '../../../../bridge/src/model/shift.ts';
import { NO_MARGIN } from '../../components/fields.tsx';

const WEEK: Day[] = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const weekdays = new Intl.DateTimeFormat(document.documentElement.lang || undefined, { weekday: 'long' });
/** The year 2024 began on a Monday. */
const nameOf = (day: Day) => weekdays.format(new Date(2024, 0, 1 + WEEK.indexOf(day)));

interface Props {
  value: Day[] | undefined;
  onChange: (days: Day[] | undefined) => void;
}

export function DayCondition({ value = [], onChange }: Props) {
  function tick(day: Day, isTicked: boolean) {
    const days = WEEK.filter((other) => (other === day ? isTicked : value.includes(other)));
    onChange(days.length > 0 ? days : undefined);
  }
  return (
    <fieldset className="yha-checks">
      <legend>{__('Arrives on these days', 'yha-bridge')}</legend>
      {WEEK.map((day) => (
        <CheckboxControl
          {...NO_MARGIN}
          key={day}
          label={nameOf(day)}
          checked={value.includes(day)}
          onChange={(isTicked) => tick(day, isTicked)}
        />
      ))}
    </fieldset>
  );
}
