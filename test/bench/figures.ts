export interface Figure {
  measure: string;
  result: string;
  baseline?: string;
  /** What it must reach, and whether it does. Some figures are only reported. */
  target?: { text: string; met: boolean };
}

export const now = () => performance.timeOrigin + performance.now();

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: number[]) => percentile(values, 0.5);
export const ms = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = (ratio: number) => `${ratio.toFixed(2)}×`;

/** Takes turns, so that a slow moment of the machine falls on every side. Gives each side's median. */
export async function inTurns<Side extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<number>>,
) {
  const names = Object.keys(sides) as Side[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  const warmUp = Math.floor(rounds / 10);
  for (let round = -warmUp; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const sample = await sides[name]();
      if (round >= 0) samples.get(name)!.push(sample);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(samples.get(name)!)])) as Record<Side, number>;
}

export async function timed(work: () => Promise<unknown>) {
  const start = now();
  await work();
  return now() - start;
}

export const atMost = (most: number, ratio: number) => ({ text: `At most ${most}×`, met: ratio <= most });
