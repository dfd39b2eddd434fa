import { wireStatuses } from '../../sources/wires/status.ts';
import { withStore } from '../database/open-store.ts';
import { describeSource } from '../output/sources.ts';
import { type Check, failed, ok, skipped, warning } from './check.ts';

/** It reports what the running bridge has found. A poll of its own could break an agency's pace. */
export const checkSources: Check = async ({ config }) => {
  if (config.wires.length === 0) return skipped('YHA_SOURCES lists no other source.');
  const statuses = await withStore((store) => wireStatuses(store));
  const found = config.wires.map(({ id }) => ({ id, status: statuses.find((status) => status.id === id) }));
  const message = found
    .map(
      ({ id, status }) => `${id}: ${status ? describeSource(status) : 'not read yet. Restart the bridge.'}`,
    )
    .join('\n');
  const standings = found.map(({ status }) => status?.standing ?? 'failing');
  if (standings.includes('failing')) return failed(message);
  return standings.includes('quiet') || standings.includes('gap') ? warning(message) : ok(message);
};
