/** Turkish titles, ranks and parts of addresses that are written with a dot. */
const ABBREVIATIONS = new Set(
  `alb apt arş astsb av bkz bl blv bnb bşk bul bulv cad cd çvş doç dr dt dz ecz gen gn gör hv hz inc jr kd korg kur
  ltd mah md mh mr mrs müd müh no nu op opr ord org öğr prof sn sok sk st şti tel tğm tic tuğg tümg uzm ütğm vb vd vs
  yrd yy yzb`.split(/\s+/),
);

/** A stop and any closing marks, before what could open a sentence. */
const POSSIBLE_END = /[.!?…]{1,3}["”’'»)]{0,3}(?= +["“‘'«(]?[\p{Lu}\d])/gu;

/** In doubt the sentence goes on: a long headline does less harm than half a statement. */
export function firstSentence(text: string): string {
  const [paragraph = ''] = text.slice(0, 2000).split('\n', 1);
  for (const { 0: stop, index } of paragraph.matchAll(POSSIBLE_END)) {
    const sentence = paragraph.slice(0, index + stop.length);
    if (!isInQuotation(sentence) && !(stop === '.' && takesADot(paragraph.slice(0, index)))) return sentence;
  }
  return paragraph;
}

/** An ordinal (`3. Ordu`, `II. Meşrutiyet`), an initial (`A.Ş.`) or an abbreviation. */
function takesADot(before: string): boolean {
  const word = /[\p{L}\d]*$/u.exec(before.slice(-20))?.[0] ?? '';
  return /^(?:\d+|[IVXLC]+|\p{L})$/u.test(word) || ABBREVIATIONS.has(word.toLocaleLowerCase('tr'));
}

function isInQuotation(text: string): boolean {
  return (text.match(/["“”«»]/g)?.length ?? 0) % 2 === 1;
}
