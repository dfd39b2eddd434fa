import { beforeEach, expect, test, vi } from 'vitest';
import { sendAction } from '../../../admin-ui/src/api/acting.ts';
import { summarize } from '../../../admin-ui/src/dashboard/stories/verdicts.ts';

const ask = vi.hoisted(() => {
  vi.stubGlobal('window', { yhaBridgeCauses: {} });
  return vi.fn();
});
vi.mock('../../../admin-ui/src/api/desk.ts', () => ({ ask }));
vi.mock('../../../admin-ui/src/dashboard/stories/badges.tsx', () => ({ titleOf: ({ no }) => no }));

const sent = (no: string) => ({ no, version: 1 });
const dismissAll = async (_route, { stories }) => stories.map(({ no }) => ({ no, outcome: 'dismissed' }));

beforeEach(() => void ask.mockReset());

test.each([
  ['a lost reply', { code: 'fetch_error' }],
  ['a proxy’s timeout page', { code: 'invalid_json' }],
  ['PHP’s time limit', { code: 'internal_server_error', data: { status: 500 } }],
])('after %s, the stories of that call are in doubt, and only those', async (_, failure) => {
  ask.mockImplementationOnce(dismissAll).mockRejectedValueOnce(failure);
  const stories = Array.from({ length: 41 }, (_, at) => sent(`H-${at}`));
  expect(summarize(await sendAction('dismiss', stories), stories)).toBe(
    '20 stories dismissed. ' +
      '20 stories: No answer came, so this may or may not have been done. Check the list before you try again. ' +
      '“H-40”: WordPress did not answer. Try again.',
  );
  expect(ask).toHaveBeenCalledTimes(2);
});

test('a call that WordPress turns down is refused, with its reason', async () => {
  ask.mockRejectedValue({ code: 'rest_cookie_invalid_nonce', data: { status: 403 } });
  expect(await sendAction('pick', [sent('H-1')])).toEqual([
    { no: 'H-1', outcome: 'refused', message: expect.stringContaining('Your login has ended') },
  ]);
});
