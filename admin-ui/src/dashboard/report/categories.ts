import { sameName, searchKey } from '../../../../bridge/src/model/casing.ts';
import type { UsageRow } from '../../../../bridge/src/protocol/admin.ts';

export const COUNTED = ['received', 'used', 'corrected', 'withdrawn'] as const;

/** Agencies write one category in several cases. Its rows are added up, under the spelling with the fewest capitals. */
export function withCategoriesMerged(rows: UsageRow[]): UsageRow[] {
  const capitals = (name: string) => name.slice(1).match(/\p{Lu}/gu)?.length ?? 0;
  const spellings = [...new Set(rows.map(({ category }) => category))].sort(
    (one, other) => capitals(one) - capitals(other) || (one < other ? -1 : 1),
  );
  const alike = new Map<string, string[]>();
  const names = new Map<string, string>();
  for (const spelling of spellings) {
    const earlier = alike.get(searchKey(spelling)) ?? [];
    names.set(spelling, earlier.find((name) => sameName(name, spelling)) ?? spelling);
    alike.set(searchKey(spelling), [...earlier, spelling]);
  }

  const merged = new Map<string, UsageRow>();
  for (const row of rows) {
    const sum = { ...row, category: names.get(row.category) ?? row.category };
    const key = JSON.stringify([sum.day, sum.source, sum.category, sum.editor]);
    for (const count of COUNTED) sum[count] += merged.get(key)?.[count] ?? 0;
    merged.set(key, sum);
  }
  return [...merged.values()];
}
