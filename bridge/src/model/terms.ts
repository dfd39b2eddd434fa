import { lowerCaseForms } from './casing.ts';
import { LIMITS } from './limits.ts';

/** Each name once, within WordPress's limit and ours. A null stands for a tag that could not be read. */
export function keepTags(names: (string | null)[]): { kept: string[]; leftOff: number } {
  const kept: string[] = [];
  const [turkishForms, rootForms] = [new Set<string>(), new Set<string>()];
  let repeats = 0;
  for (const tag of names) {
    if (tag === null || tag.length > LIMITS.termLength) continue;
    const [turkish, root] = lowerCaseForms(tag);
    if (turkishForms.has(turkish) || rootForms.has(root)) {
      repeats++;
    } else if (kept.length < LIMITS.tagsPerStory) {
      kept.push(tag);
      turkishForms.add(turkish);
      rootForms.add(root);
    }
  }
  return { kept, leftOff: names.length - repeats - kept.length };
}
