import { BridgeError } from '../../model/errors.ts';
import { cutOff } from './cut-off.ts';
import { lineAt } from './decode.ts';
import { DOCUMENT_LIMITS, pastLimit } from './limits.ts';

/** The parser's own message is not passed on, since it quotes the text. */
export function parseJsonDocument(text: string): unknown {
  checkOutline(text);
  try {
    return JSON.parse(text);
  } catch (thrown) {
    const { message } = thrown as SyntaxError;
    const position = /JSON at position (\d+)/.exec(message)?.[1];
    const isAtEnd = message.startsWith('Unexpected end') || Number(position) >= text.length;
    if (isAtEnd) throw cutOff(lineAt(text, text.length));
    const place = position === undefined ? '' : ` at line ${lineAt(text, Number(position))}`;
    const fix = 'Ask the sender for a corrected copy.';
    throw new BridgeError(
      'document_malformed',
      'permanent',
      `The document is not valid JSON${place}. ${fix}`,
    );
  }
}

/** This comes before parsing, which is what would use up the memory. */
function checkOutline(text: string): void {
  let [depth, values, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') at++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === '}' || character === ']') depth--;
    else if (character === ',' || character === '{' || character === '[') {
      if (character !== ',' && ++depth > DOCUMENT_LIMITS.depth) throw pastLimit('depth');
      if (++values > DOCUMENT_LIMITS.nodes) throw pastLimit('nodes');
    }
  }
}
