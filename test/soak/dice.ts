import { createHash } from 'node:crypto';

/** Chance that repeats itself for the same seed. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to 1. */
  roll() {
    return createHash('sha256').update(`${this.seed}:${this.rolls++}`).digest().readUInt32BE() / 2 ** 32;
  }

  chance(probability: number) {
    return this.roll() < probability;
  }

  between(least: number, most: number) {
    return least + Math.floor(this.roll() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]) {
    return choices[this.between(0, choices.length - 1)]!;
  }
}
