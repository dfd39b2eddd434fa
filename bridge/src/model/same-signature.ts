import { timingSafeEqual } from 'node:crypto';

/** In constant time, so that how long a refusal takes tells nothing of the expected value. */
export function sameSignature(offered: string, expected: string): boolean {
  const [a, b] = [Buffer.from(offered), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
