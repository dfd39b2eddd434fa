import type { Embargo } from '../../model/story.ts';

const LONGEST_LIST = 20;

/** In UTC, as the log is. */
export function time(at: number | string): string {
  return new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? one : many}`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: 1 })} MB`;
}

export function embargoText(embargo: Embargo): string {
  if (embargo.kind === 'none' || embargo.kind === 'withheld') return embargo.kind;
  return embargo.kind === 'until' ? `until ${time(embargo.at)}` : `unreadable: "${embargo.text}"`;
}

/** Aligned columns. A row whose last cell is null is left out. */
export function table(rows: (string | null)[][]): string[] {
  const shown = rows.filter((row) => row.at(-1) !== null) as string[][];
  const widths: number[] = [];
  for (const row of shown) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  const pad = (cell: string, column: number) => cell.padEnd(widths[column] ?? 0);
  return shown.map((row) => [...row.slice(0, -1).map(pad), row.at(-1)].join('  ').trimEnd());
}

/** Nothing at all when there are no lines. */
export function section(title: string, lines: string[]): string[] {
  return lines.length === 0 ? [] : ['', title, ...lines.map((line) => line && `  ${line}`)];
}

/** A table of the first rows, for a list that can run to thousands. */
export function shortTable(rows: string[][]): string[] {
  const more = rows.length - LONGEST_LIST;
  const rest = more > 0 ? [`…and ${more.toLocaleString('en')} more, which --json lists`] : [];
  return [...table(rows.slice(0, LONGEST_LIST)), ...rest];
}
