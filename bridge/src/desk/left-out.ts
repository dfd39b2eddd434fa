import type { SentField } from '../model/story.ts';

const WORDS_OR_NAME =
  /\p{L}{2}\p{P}?\s+\S*\p{L}{2}|(?<![\p{L}\d])\p{Lu}\p{Ll}{2,}(?![\p{L}\d])|^\p{Lu}{4,}$/u;
const MEDIA_FILE = /\.(jpe?g|png|gif|webp|avif|mp4|mov|webm|m3u8|mp3|pdf)(\?|"|$)/i;

/** Words, a name or a file. An id, a code, a count or a time is the agency's bookkeeping, which no reader misses. */
export const couldBeMissed = ({ value }: SentField): boolean =>
  WORDS_OR_NAME.test(value) || MEDIA_FILE.test(value);
