import { Button } from '@wordpress/components';
import { useEffect, useState } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { UsageRow } from '../../../../bridge/src/protocol/admin.ts';
import { ask } from '../../api/desk.ts';
import { type CallFailure, failureOf } from '../../api/failures.ts';
import { LIVE_MS, type Query } from '../../api/use-query.ts';
import { addDays, type Day, dayOf, isDay, startOf } from '../../components/days.ts';
import { choicesOf, TextField } from '../../components/fields.tsx';
import { Views } from '../../components/list-controls.tsx';
import { useAddress } from '../../components/use-address.ts';
import { Empty, Header, Loaded } from '../page.tsx';
import { useRecovery } from '../use-recovery.ts';
import { COUNTED, withCategoriesMerged } from './categories.ts';
import { toCsv } from './csv.ts';

const GROUPS = {
  day: __('Day', 'yha-bridge'),
  source: __('Source', 'yha-bridge'),
  category: __('Category', 'yha-bridge'),
  editor: __('Editor', 'yha-bridge'),
};
const COUNTS = {
  received: __('Received', 'yha-bridge'),
  used: __('Used', 'yha-bridge'),
  corrected: __('Corrected', 'yha-bridge'),
  withdrawn: __('Withdrawn', 'yha-bridge'),
};
type Group = keyof typeof GROUPS;
const DAYS_IN_A_CALL = 7;
const MOST_DAYS = 366;

const today = dayOf(new Date());
const USUAL = { by: 'source' as Group, from: addDays(today, -29), until: today };

async function readUsage(from: Day, count: number): Promise<UsageRow[]> {
  const starts = Array.from({ length: count + 1 }, (_, at) => startOf(addDays(from, at)));
  const rows = [];
  for (let at = 0; at < count; at += DAYS_IN_A_CALL) {
    rows.push(...(await ask('report', { days: starts.slice(at, at + DAYS_IN_A_CALL + 1) })));
  }
  return withCategoriesMerged(rows.map((row) => ({ ...row, day: dayOf(row.day) })));
}

function useUsage(from: Day, count: number): Query<UsageRow[]> {
  const [answer, setAnswer] = useState<{ data?: UsageRow[]; failure?: CallFailure }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    let current = true;
    let retry: number | undefined;
    async function read() {
      try {
        const data = await readUsage(from, count);
        if (current) setAnswer({ data });
      } catch (thrown) {
        if (!current) return;
        setAnswer({ failure: failureOf(thrown) });
        retry = window.setTimeout(read, LIVE_MS);
      }
    }
    setAnswer({});
    read();
    return () => {
      current = false;
      window.clearTimeout(retry);
    };
  }, [from, count, round]);
  return { data: answer.data, failure: answer.failure, outdated: false, refresh: () => setRound(round + 1) };
}

function download(rows: UsageRow[], name: string) {
  const cells = rows.map((row) => [
    row.day,
    row.source,
    row.category,
    row.editor,
    ...COUNTED.map((count) => row[count]),
  ]);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    new Blob([toCsv([Object.values({ ...GROUPS, ...COUNTS }), ...cells])], { type: 'text/csv' }),
  );
  link.download = name;
  link.click();
}

function UsageTable({ rows, by }: { rows: UsageRow[]; by: Group }) {
  const names = [...new Set(rows.map((row) => row[by]))].sort(new Intl.Collator('tr').compare);
  const line = (name: string, part: UsageRow[]) => (
    <tr key={name}>
      <th scope="row">{name || '—'}</th>
      {COUNTED.map((count) => (
        <td key={count}>{part.reduce((sum, row) => sum + row[count], 0)}</td>
      ))}
    </tr>
  );
  return (
    <div className="yha-log">
      <table className="yha-table is-figures">
        <thead>
          <tr>
            {[GROUPS[by], ...Object.values(COUNTS)].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name) =>
            line(
              name,
              rows.filter((row) => row[by] === name),
            ),
          )}
        </tbody>
        <tfoot>{line(__('Total', 'yha-bridge'), rows)}</tfoot>
      </table>
    </div>
  );
}

export function ReportScreen() {
  const [{ by, from, until }, go] = useAddress(USUAL);
  const days = isDay(from) && isDay(until) ? (Date.parse(until) - Date.parse(from)) / 86_400_000 + 1 : 0;
  const fits = days >= 1 && days <= MOST_DAYS;
  const usage = useUsage(fits ? from : today, fits ? days : 0);
  useRecovery(fits && usage.data !== undefined);

  return (
    <>
      <Header
        title={__('Report', 'yha-bridge')}
        summary={__(
          'What came and what you used, by the day on which a story first arrived. A story is used once it has been public.',
          'yha-bridge',
        )}
      >
        <Button
          variant="secondary"
          size="compact"
          disabled={!usage.data?.length}
          onClick={() => download(usage.data ?? [], `${from}_${until}.csv`)}
        >
          {__('Download as CSV', 'yha-bridge')}
        </Button>
      </Header>
      <Views
        label={__('Group by', 'yha-bridge')}
        views={choicesOf(GROUPS)}
        current={by}
        onChange={(by) => go({ by })}
      />
      <div className="yha-toolbar">
        <TextField
          type="date"
          label={__('First day', 'yha-bridge')}
          value={from}
          onChange={(from) => go({ from })}
        />
        <TextField
          type="date"
          label={__('Last day', 'yha-bridge')}
          value={until}
          onChange={(until) => go({ until })}
          problem={fits ? undefined : sprintf(__('Choose from 1 to %d days.', 'yha-bridge'), MOST_DAYS)}
        />
      </div>
      <Loaded query={usage}>
        {(rows) =>
          rows.length > 0 ? (
            <UsageTable rows={rows} by={by in GROUPS ? by : USUAL.by} />
          ) : (
            <Empty icon="chart-bar" title={__('No stories came on these days', 'yha-bridge')} />
          )
        }
      </Loaded>
    </>
  );
}
