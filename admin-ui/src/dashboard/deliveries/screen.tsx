import { Button } from '@wordpress/components';
import { useState } from '@wordpress/element';
import { __ } from '@wordpress/i18n';
import type { DeliveryFilter, DeliveryRow } from '../../../../bridge/src/protocol/admin.ts';
import { LIVE_MS, useQuery } from '../../api/use-query.ts';
import { Badge } from '../../components/badge.tsx';
import { choicesOf, SearchField } from '../../components/fields.tsx';
import { Pager, Views } from '../../components/list-controls.tsx';
import { Time } from '../../components/time.tsx';
import { useAddress } from '../../components/use-address.ts';
import { Empty, Header, Loaded } from '../page.tsx';
import { useRecovery } from '../use-recovery.ts';
import { ActivityPanel } from './activity.tsx';
import { Answer } from './answer.tsx';
import { PayloadDialog } from './payload.tsx';

const VIEWS = choicesOf<DeliveryFilter['view']>({
  accepted: __('Accepted', 'yha-bridge'),
  failed: __('Failures', 'yha-bridge'),
  refused: __('Refused requests', 'yha-bridge'),
});

const EVERY_DELIVERY: DeliveryFilter = { view: 'accepted', search: '', page: 1 };

function DeliveryTable({ rows, onOpen }: { rows: DeliveryRow[]; onOpen: (row: DeliveryRow) => void }) {
  return (
    <div className="yha-log">
      <table className="yha-table">
        <thead>
          <tr>
            <th scope="col">{__('Time', 'yha-bridge')}</th>
            <th scope="col">{__('Source', 'yha-bridge')}</th>
            <th scope="col">{__('Type', 'yha-bridge')}</th>
            <th scope="col">{__('Subject', 'yha-bridge')}</th>
            <th scope="col">webhook-id</th>
            <th scope="col">{__('Answer', 'yha-bridge')}</th>
            <th scope="col">
              <span className="screen-reader-text">{__('Payload', 'yha-bridge')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              <td>
                <Time at={row.at} />
              </td>
              <td>{row.sourceName}</td>
              <td>
                {row.type} {row.trial && <Badge tone="info">{__('Trial', 'yha-bridge')}</Badge>}
              </td>
              <td>{row.subject}</td>
              <td className="yha-technical">{row.name ?? row.webhookId}</td>
              <td>
                <Answer delivery={row} />
              </td>
              <td>
                {!row.refusal && (
                  <Button variant="link" onClick={() => onOpen(row)}>
                    {__('Payload', 'yha-bridge')}
                  </Button>
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function DeliveriesScreen() {
  const [filter, setFilter] = useAddress(EVERY_DELIVERY);
  const [opened, setOpened] = useState<DeliveryRow | null>(null);
  const activity = useQuery('activity', {}, LIVE_MS);
  const log = useQuery('deliveries/list', filter, LIVE_MS);
  useRecovery(Boolean(activity.data));
  const narrow = (change: Partial<DeliveryFilter>) =>
    setFilter({ page: 1, ...change }, { step: !('search' in change) });

  return (
    <>
      <Header
        title={__('Deliveries', 'yha-bridge')}
        summary={__('Every request that reached the bridge, and what it answered.', 'yha-bridge')}
      />
      {activity.data && <ActivityPanel activity={activity.data} />}
      <Views
        label={__('Deliveries to show', 'yha-bridge')}
        views={VIEWS}
        current={filter.view}
        onChange={(view) => narrow({ view })}
      />
      <section aria-label={__('Deliveries', 'yha-bridge')} aria-busy={log.outdated && !log.failure}>
        <div className="yha-toolbar">
          <SearchField
            label={__('Find a webhook-id or story number', 'yha-bridge')}
            value={filter.search}
            onChange={(search) => narrow({ search })}
          />
        </div>
        <Loaded query={log}>
          {({ rows, hasMore }) => (
            <>
              {rows.length > 0 ? (
                <DeliveryTable rows={rows} onOpen={setOpened} />
              ) : (
                <Empty icon="list-view" title={__('No deliveries to show', 'yha-bridge')} />
              )}
              <Pager page={filter.page} hasMore={hasMore} onChange={(page) => narrow({ page })} />
            </>
          )}
        </Loaded>
      </section>
      {opened && <PayloadDialog delivery={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
