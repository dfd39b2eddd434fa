import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Intake } from '../../../bridge/src/queue/intake.ts';
import { newStore, receive } from '../upkeep/store.ts';

function workFor(ms) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

test('answering still goes first in a flood after the bridge was busy with other work', async () => {
  const store = newStore();
  for (let count = 0; count < 10; count++) receive(store, 'webhook', null, '{}');
  let readings = 0;
  const read = (delivery) => {
    readings++;
    workFor(3);
    return delivery;
  };
  const intake = new Intake(store, pino({ enabled: false }), read, () => null);

  intake.arrived(1e9);
  workFor(20);
  intake.start();
  expect(readings, 'in the first slice').toBe(1);

  await expect.poll(() => readings).toBe(10);
  await intake.stop();
});

test('a burst is not taken for a flood, so the flash at its end is found while it comes', async () => {
  const store = newStore();
  for (let count = 0; count < 20; count++) receive(store, 'webhook', null, '{}');
  const clockMs = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => clockMs.mockRestore());
  let skimmed = 0;
  const skim = () => {
    clockMs.mockReturnValue(++skimmed / 4);
    return null;
  };
  const intake = new Intake(store, pino({ enabled: false }), (delivery) => delivery, skim);

  intake.arrived(1000);
  intake.start();
  expect(skimmed, 'in the first slice').toBe(20);
  await intake.stop();
});
