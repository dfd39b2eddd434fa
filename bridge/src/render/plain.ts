import { BridgeError } from '../model/errors.ts';
import { textOf } from './blocks.ts';
import { parseBody } from './parse-body.ts';

/** A body as a reader sees it, with a blank line between paragraphs. One that cannot be rendered is given as sent. */
export function plainText(body: string): string {
  try {
    return textOf(parseBody(body));
  } catch (thrown) {
    if (thrown instanceof BridgeError) return body;
    throw thrown;
  }
}
