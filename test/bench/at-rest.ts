import fs from 'node:fs';
import path from 'node:path';
import { created } from '../support/agency/stories.ts';
import { sleep } from '../support/wait.ts';
import { goals, type Later, sized } from './figures.ts';
import { grainyPhoto, storyWith } from './photos.ts';
import { childrenOf, memoryMb, startProduct } from './sites.ts';

const REST_MS = sized(120_000);
/** The calls that follow from the last write are over by then. */
const SETTLING_MS = 5000;

/** It only waits once its photos are done, so the next parts run meanwhile. */
export async function atRest(): Promise<Later> {
  const product = await startProduct();
  const { site, bridge, deliver } = product;
  const together = () =>
    [bridge.pid!, ...childrenOf(bridge.pid!)].reduce((sum, pid) => sum + memoryMb(pid), 0);
  const requests = () => fs.readFileSync(path.join(site.folder, 'access.log'), 'utf8').split('\n').length;
  const atStart = together();
  await deliver(created(storyWith(product, Array(sized(10)).fill(await grainyPhoto(6000, 4000)))));
  await bridge.idle(600);

  async function requestsAMinute() {
    await sleep(SETTLING_MS);
    const before = requests();
    await sleep(REST_MS);
    return ((requests() - before) * 60_000) / REST_MS;
  }
  const waits = Promise.all([requestsAMinute(), sleep(REST_MS).then(together)]);
  const figures = waits.then(([rate, memory]) => [
    {
      measure: 'WordPress requests a minute from an idle bridge',
      result: `${rate}`,
      ...goals(rate, 3, 1, ''),
    },
    {
      measure: "The bridge's memory with its resizer, two minutes after the last photo",
      result: `${memory.toFixed(0)} MB`,
      baseline: `${atStart.toFixed(0)} MB at start`,
      ...goals(memory, 140, 110, ' MB'),
    },
  ]);
  return { figures };
}
