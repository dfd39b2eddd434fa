import { DomUtils, parseDocument } from 'htmlparser2';
import { BridgeError } from '../model/errors.ts';
import { linesOf } from './blocks.ts';
import { parseBody } from './parse-body.ts';

/** A body as a reader sees it, with a blank line between paragraphs. One that cannot be rendered is given as sent. */
export function plainText(body: string): string {
  try {
    const html = linesOf(parseBody(body)).join('\n\n');
    return DomUtils.textContent(parseDocument(html.replaceAll('<br>', '\n')));
  } catch (thrown) {
    if (thrown instanceof BridgeError) return body;
    throw thrown;
  }
}
