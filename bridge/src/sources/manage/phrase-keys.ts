import { z } from 'zod';
import { LONGEST_PHRASE, MOST_PHRASES, SHORTEST_PHRASE } from '../../model/notice.ts';
import { cleanLine } from '../../model/text.ts';

const phrase = z
  .string('must be text, in double quotes.')
  .max(LONGEST_PHRASE, `is longer than ${LONGEST_PHRASE} characters.`)
  .transform(cleanLine)
  .refine(
    (text) => (text.match(/[\p{L}\p{N}]/gu)?.length ?? 0) >= SHORTEST_PHRASE,
    `needs at least ${SHORTEST_PHRASE} letters or digits, or ordinary news would match it.`,
  );
const phrases = z
  .array(phrase, 'must be a list of phrases, such as ["YAYINDAN ÇEKİN"].')
  .max(MOST_PHRASES, `has more than ${MOST_PHRASES} phrases.`);

/** The keys of a source that list its own ways of giving each kind of notice. */
export const phraseKeys = { killPhrases: phrases, correctionPhrases: phrases, embargoPhrases: phrases };
