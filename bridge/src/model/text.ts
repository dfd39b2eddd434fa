/** Unicode's stream-safe limit. Normalising a longer run of marks takes quadratic time. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;
/** Printable Latin letters and punctuation, which is nearly all of a Turkish story. */
const ALREADY_CLEAN = /^[\n -~\u00a0-\u017f\u2012-\u2027]*$/;

/** What Windows means by the bytes 0x80 to 0x9F, which a program upstream has read as control characters. */
const WINDOWS_PUNCTUATION = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';
const UNPRINTABLE = /(?:[^\P{Cc}\n\t]|[\ufeff\ufffe\uffff])+/gu;

/** NFC with `\n` line ends, and without control characters or broken surrogates. */
export function cleanText(text: string): string {
  if (ALREADY_CLEAN.test(text)) return text;
  return text
    .replace(/[\x80-\x9f]/g, (control) => WINDOWS_PUNCTUATION.charAt(control.charCodeAt(0) - 0x80))
    .replace(/\r\n|[\r\v\f\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, gapBetweenFigures)
    .replace(/\p{Cs}/gu, '\ufffd')
    .replace(EXCESS_MARKS, '$1')
    .normalize('NFC');
}

/** Dropping a character must not turn 3 and 1 into 31. */
function gapBetweenFigures(dropped: string, at: number, text: string): string {
  return /^\d\d$/.test(text.charAt(at - 1) + text.charAt(at + dropped.length)) ? ' ' : '';
}

export function cleanLine(text: string): string {
  return cleanText(text)
    .replace(/[ \n\t]+/g, ' ')
    .trim();
}

export function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1).replace(/\p{Cs}$/u, '')}…` : text;
}
