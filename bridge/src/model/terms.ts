import { sameName } from './casing.ts';
import { LIMITS } from './limits.ts';

/** Each name once, within WordPress's limit and ours. A null stands for a tag that could not be read. */
export function keepTags(names: (string | null)[]): { kept: string[]; leftOff: number } {
  const kept: string[] = [];
  let leftOff = 0;
  for (const tag of names) {
    if (tag === null || tag.length > LIMITS.termLength || kept.length === LIMITS.tagsPerStory) leftOff++;
    else if (!kept.some((other) => sameName(other, tag))) kept.push(tag);
  }
  return { kept, leftOff };
}
