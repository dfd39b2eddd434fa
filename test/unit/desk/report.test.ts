import { expect, test } from 'vitest';
import { withCategoriesMerged } from '../../../admin-ui/src/dashboard/report/categories.ts';

const row = (category: string, day = '2026-10-07') => ({
  ...{ day, source: 'YHA', category, editor: '' },
  ...{ received: 2, used: 1, corrected: 0, withdrawn: 1 },
});

test('a category is one row in any case, on every day, and another accent is another category', () => {
  const rows = ['GÜNDEM', 'Gündem', 'SAĞLIK', 'Sağlık', 'Şam', 'Sam'].map((name) => row(name));
  expect(withCategoriesMerged([row('GÜNDEM', '2026-10-06'), ...rows])).toMatchObject([
    { day: '2026-10-06', category: 'Gündem', received: 2 },
    { day: '2026-10-07', category: 'Gündem', received: 4, used: 2, corrected: 0, withdrawn: 2 },
    { category: 'Sağlık', received: 4 },
    { category: 'Şam', received: 2 },
    { category: 'Sam', received: 2 },
  ]);
});
