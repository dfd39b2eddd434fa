/** A table as Excel reads it with Turkish regional settings: UTF-8 with a mark, and semicolons. */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => row.map(toCell).join(';')).join('\r\n')}\r\n`;
}

const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
/** Excel refuses a longer text inside a formula. */
const LONGEST_TEXT = 255;

/** Excel would run `=…` and make a date of `5 Mart`, even in quotes. A formula that is only a text stays that text. */
function toCell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const text = value.replace(/\s+/g, ' ');
  const isPlainlyText = /^(\p{L}\P{N}*)?$/u.test(text) && !/^(doğru|yanl[ıi]ş|true|false)$/iu.test(text);
  return quoted(isPlainlyText ? text : `=${quoted(text.slice(0, LONGEST_TEXT))}`);
}
