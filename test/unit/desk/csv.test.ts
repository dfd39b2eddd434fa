import { expect, test } from 'vitest';
import { toCsv } from '../../../admin-ui/src/dashboard/report/csv.ts';

test('it has the mark, separator and line ends that Turkish Excel expects', () => {
  expect(
    toCsv([
      ['Sağlık; "Yaşam"', 12],
      ['', 0],
    ]),
  ).toBe('\ufeff"Sağlık; ""Yaşam""";12\r\n"";0\r\n');
});

test.each(['=1+1', '+90', '-5', '@x', '1-2', 'Mart 5', '007', 'DOĞRU'])('%s stays that text', (text) => {
  expect(toCsv([[text]])).toBe(`\ufeff"=""${text}"""\r\n`);
});

test('a quotation mark cannot end the text early', () => {
  expect(toCsv([['="&A1&"']])).toBe('\ufeff"=""=""""&A1&"""""""\r\n');
});
