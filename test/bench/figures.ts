interface Goal {
  text: string;
  met: boolean;
}

export interface Figure {
  measure: string;
  result: string;
  baseline?: string;
  /** What it must reach. Some figures are only reported. */
  target?: Goal;
  /** What it should reach beyond that. */
  aim?: Goal;
}

/** The figures of a part that has only to wait for them. */
export interface Later {
  figures: Promise<Figure[]>;
}

export const sized = (count: number) => (process.argv.includes('--quick') ? Math.ceil(count / 10) : count);

export const now = () => performance.timeOrigin + performance.now();

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!;
}

export const median = (values: number[]) => percentile(values, 0.5);
export const seconds = (valueMs: number) => `${(valueMs / 1000).toFixed(1)} s`;
export const ms = (value: number) => `${value.toFixed(value < 100 ? 1 : 0)} ms`;
export const times = (ratio: number) => `${ratio.toFixed(2)}×`;

/**
 * The Thue–Morse sequence is balanced and has no period. PHP-FPM hands requests to its workers in a circle, so with a
 * repeating order each side would keep its own workers, and they differ in speed.
 */
const goesBackwards = (round: number) => Math.abs(round).toString(2).replaceAll('0', '').length % 2 === 1;

/** Takes turns, so that a slow moment of the machine falls on every side. A tenth more rounds warm up. */
export async function samplesInTurns<Side extends string, Sample>(
  rounds: number,
  sides: Record<Side, () => Promise<Sample>>,
) {
  const names = Object.keys(sides) as Side[];
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Side, Sample[]>;
  for (let round = -Math.floor(sized(rounds) / 10); round < sized(rounds); round++) {
    for (const name of goesBackwards(round) ? names.toReversed() : names) {
      const sample = await sides[name]();
      if (round >= 0) samples[name].push(sample);
    }
  }
  return samples;
}

/** Each side's median. */
export async function inTurns<Side extends string>(
  rounds: number,
  sides: Record<Side, () => Promise<number>>,
) {
  const samples = Object.entries<number[]>(await samplesInTurns(rounds, sides));
  return Object.fromEntries(samples.map(([name, values]) => [name, median(values)])) as Record<Side, number>;
}

export async function timed(work: () => Promise<unknown>) {
  const start = now();
  await work();
  return now() - start;
}

export const atMost = (most: number, ratio: number) => ({ text: `At most ${most}×`, met: ratio <= most });

export function goals(value: number, must: number, aim: number, unit = '×') {
  const goal = (most: number) => ({ text: `${most}${unit}`, met: value <= most });
  return { target: goal(must), aim: goal(aim) };
}
