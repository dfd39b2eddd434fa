import fs from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readEnvironment } from '../../../bridge/src/config/environment.ts';
import { newFolder, removeFolder } from '../../support/folders.ts';

const folder = newFolder('env');
afterAll(() => removeFolder(folder));

function read(content: string | Buffer, inherited = {}) {
  const file = path.join(folder, '.env');
  fs.writeFileSync(file, content);
  return readEnvironment(file, inherited);
}

const expected = { FIRST: 'whsec_a+b/c==', SECOND: 'D:\\new\\veri' };

test.each([
  ['plainly', 'FIRST=whsec_a+b/c==\nSECOND=D:\\new\\veri\n'],
  ['with CRLF and no last line end', 'FIRST=whsec_a+b/c==\r\nSECOND=D:\\new\\veri'],
  ['with a BOM', '\ufeffFIRST=whsec_a+b/c==\r\nSECOND=D:\\new\\veri\r\n'],
  ['with a BOM before a comment', '\ufeff# Ajansın sırrı\r\nFIRST=whsec_a+b/c==\r\nSECOND=D:\\new\\veri\r\n'],
  ['with quotes', `FIRST="whsec_a+b/c=="\r\nSECOND='D:\\new\\veri'\r\n`],
  ['with trailing spaces', 'FIRST="whsec_a+b/c=="  \r\n  \r\nSECOND=D:\\new\\veri \t\r\n'],
  ['with spaces round the sign', 'FIRST = "whsec_a+b/c=="\n  SECOND = D:\\new\\veri\n'],
  [
    'with export and comments',
    'export FIRST=whsec_a+b/c== # sır\n  # OLD=1\nSECOND=D:\\new\\veri\n# OTHER=2',
  ],
  ['after an empty value', 'EMPTY=\nFIRST=whsec_a+b/c==\nBLANK= \r\nSECOND=D:\\new\\veri\n'],
  ['after a line that is no variable', 'ayarlar\nFIRST=whsec_a+b/c==\nSECOND=D:\\new\\veri\n'],
])('a file written %s reads the same', (_how, content) => {
  expect(read(content)).toEqual(expected);
});

test('a file saved as UTF-16 is named as the cause', () => {
  expect(() => read(Buffer.from('\ufeffFIRST=1\r\n', 'utf16le'))).toThrow(
    /\.env is not UTF-8.*Save it again/,
  );
});

test('a Windows path that double quotes would change is refused, with the fix', () => {
  expect(() => read('YHA_DATA_DIR="D:\\new"')).toThrow(/YHA_DATA_DIR .* single quotes/);
});

test("the process's variables win, unless they are empty", () => {
  expect(read('FIRST=file\nSECOND=file', { FIRST: 'process', SECOND: '' })).toEqual({
    FIRST: 'process',
    SECOND: 'file',
  });
});

test('the file is optional', () => {
  expect(readEnvironment(path.join(folder, 'absent'), { FIRST: '1' })).toEqual({ FIRST: '1' });
});
