import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BridgeError } from '../../bridge/src/model/errors.ts';
import { Gate } from '../../bridge/src/model/gate.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** How many seconds the gate stays shut after each of five calls that take this long to fail. */
function waitsAfterCalls(callMs: number, retryAfterMs?: number) {
  const gate = new Gate();
  return Array.from({ length: 5 }, () => {
    vi.advanceTimersByTime(callMs);
    gate.close(new BridgeError('site_unreachable', 'outage', 'Down.', { retryAfterMs }));
    let seconds = 0;
    for (; !gate.isOpen; seconds++) vi.advanceTimersByTime(1000);
    return seconds;
  });
}

test('calls that fail at once are made less and less often', () => {
  expect(waitsAfterCalls(0)).toEqual([1, 2, 4, 8, 8]);
});

test('the time that a call hung counts as waiting, so work resumes within 15 s', () => {
  expect(waitsAfterCalls(12_000)).toEqual([1, 1, 1, 1, 1]);
});

test('a wait that was asked for is kept in full', () => {
  expect(waitsAfterCalls(12_000, 20_000)).toEqual([20, 20, 20, 20, 20]);
});
