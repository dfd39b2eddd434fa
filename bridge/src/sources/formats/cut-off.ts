import { BridgeError } from '../../model/errors.ts';

/** It has a code of its own, because the rest of a file in a watched folder may still be on its way. */
export function cutOff(line: number): BridgeError {
  const message = `The document is cut off at line ${line}. Ask the sender for a whole copy.`;
  return new BridgeError('cut_off', 'permanent', message);
}
