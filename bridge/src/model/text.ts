/** Unicode's stream-safe limit. Normalising a longer run of marks takes quadratic time. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;
/** Printable Latin letters and punctuation, which is nearly all of a Turkish story. */
const ALREADY_CLEAN = /^[\n -~\u00a0-\u017f\u2012-\u2027]*$/;

/** NFC with `\n` line ends, and without control characters or broken surrogates. */
export function cleanText(text: string): string {
  if (ALREADY_CLEAN.test(text)) return text;
  return text
    .replace(/\r\n|[\r\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\ufeff\ufffe\uffff]/gu, '')
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(EXCESS_MARKS, '$1')
    .normalize('NFC');
}

export function cleanLine(text: string): string {
  return cleanText(text)
    .replace(/[ \n\t]+/g, ' ')
    .trim();
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
