import fs from 'node:fs';
import { BridgeError } from '../model/errors.ts';

/** A UTF-8 file that a person saved, with or without a byte order mark. */
export function readTextFile(file: string): string {
  let bytes: Buffer;
  try {
    bytes = fs.readFileSync(file);
  } catch (thrown) {
    throw new BridgeError(
      'unreadable_file',
      'permanent',
      `Cannot read ${file}: ${BridgeError.from(thrown).message}`,
    );
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new BridgeError(
      'unreadable_file',
      'permanent',
      `${file} is not UTF-8 text; it may be UTF-16 or a Windows code page. Save it again as UTF-8.`,
    );
  }
}
