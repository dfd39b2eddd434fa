import { toFailure } from '../../model/errors.ts';
import type { Remark } from '../../model/upkeep.ts';
import type { SourceStatus } from '../../protocol/admin.ts';
import { sourceStatuses } from '../../sources/manage/status.ts';
import { type Check, remark, warning } from './check.ts';

/** It reports what the running bridge has found. A poll of its own could break an agency's pace. */
export const checkSources: Check = async ({ declared, withStore }) => {
  const statuses = await withStore((store) => sourceStatuses(store));
  const unread = [...declared.sources].filter(
    ([id, { by }]) => by && !statuses.some((status) => status.id === id),
  );
  const remarks = [
    ...statuses.map(remarkOn),
    ...unread.map(([id]) => remark('{id}: not read yet. Restart the bridge.', { id })),
  ];
  if (remarks.length === 0)
    return warning('There is no source. Add one on the Sources screen, or set YHA_WEBHOOK_SIRRI.');
  const standings = statuses.map(({ standing }) => standing);
  if (unread.length > 0 || standings.includes('failing')) return { status: 'failed', remarks };
  const isWell = standings.every((standing) => standing === 'working' || standing === 'waiting');
  return { status: isWell ? 'ok' : 'warning', remarks };
};

function remarkOn({ id, standing, lastSuccessAt, lastError, gap }: SourceStatus): Remark {
  switch (standing) {
    case 'working':
      return remark('{id}: working, last success {at}.', { id, at: lastSuccessAt ?? '' });
    case 'waiting':
      return remark('{id}: waiting, no success yet.', { id });
    case 'quiet':
      return remark('{id}: quiet for longer than is usual.', { id });
    case 'gap':
      return remark('{id}: stories from {from} to {to} may be missing.', { id, ...gap });
    case 'paused':
      return remark('{id}: paused.', { id });
    case 'failing':
      return remark('{id}: failing.', { id }, lastError ? { failure: toFailure(lastError) } : {});
  }
}
