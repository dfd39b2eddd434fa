import { DomUtils, parseDocument } from 'htmlparser2';
import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { BridgeError } from '../../../model/errors.ts';
import { cutOff } from '../cut-off.ts';
import { lineAt } from '../decode.ts';
import { DOCUMENT_LIMITS, pastLimit } from '../limits.ts';
import { localName, newElement, type XmlElement } from './element.ts';

/**
 * No DTD is read, so no entity that one declares is known. HTML's names are, since the DTDs of XHTML and of
 * older feeds declare those.
 */
const HTML_ENTITIES = new Proxy<Record<string, string>>(
  {},
  {
    get(known, name: string) {
      if (Object.hasOwn(known, name)) return known[name];
      if (!/^[a-z]\w{1,31}$/i.test(name)) return undefined;
      const text = DomUtils.textContent(parseDocument(`&${name};`));
      return text.length > 2 ? undefined : (known[name] = text);
    },
  },
);

class Malformed extends Error {
  constructor(
    message: string,
    /** Nothing was wrong until the text ran out. */
    readonly atEnd: boolean,
  ) {
    super(message);
  }
}

interface OpenElement {
  element: XmlElement;
  namespaces: Record<string, string>;
  /** Where its opening tag ends in the text. */
  contentAt: number;
}

/** A fault inside an element named in `itemNames` marks that item as broken, and reading goes on after it. */
export function parseXml(text: string, itemNames: ReadonlySet<string>): XmlElement {
  return new TreeBuilder(text, itemNames).build();
}

class TreeBuilder {
  readonly #document = newElement('', {});
  readonly #open: OpenElement[] = [
    { element: this.#document, namespaces: Object.create(null), contentAt: 0 },
  ];
  #item: OpenElement | undefined;
  #justClosed: OpenElement | undefined;
  #counts = { items: 0, nodes: 0 };

  constructor(
    private readonly text: string,
    private readonly itemNames: ReadonlySet<string>,
  ) {}

  build(): XmlElement {
    // Many PHP feeds print a blank line before the declaration.
    let from = this.text.search(/\S/);
    for (let broken = 0; ; broken++) {
      try {
        this.#readFrom(from);
        return this.#document.children.find((node) => typeof node !== 'string') as XmlElement;
      } catch (thrown) {
        if (!(thrown instanceof Malformed)) throw thrown;
        const next = broken < DOCUMENT_LIMITS.brokenItems ? this.#skipItem(thrown.message) : null;
        if (next === null) {
          if (thrown.atEnd && !this.#endsInRoot()) throw cutOff(lineAt(this.text, this.text.length));
          const message = `The document is not well-formed XML ${thrown.message}. Ask the sender for a corrected copy.`;
          throw new BridgeError('document_malformed', 'permanent', message);
        }
        from = next;
      }
    }
  }

  #readFrom(from: number): void {
    const parser = new SaxesParser({ xmlns: false, defaultXMLVersion: '1.0', forceXMLVersion: true });
    const reopened = this.#open.slice(1).map(({ element }) => `<${element.tag}>`);
    parser.ENTITIES = HTML_ENTITIES;
    parser.write(reopened.join(''));
    const offset = from - reopened.join('').length;
    const linesBefore = lineAt(this.text, from) - 1;
    let atEnd = false;

    parser.on('attribute', () => this.#count('nodes'));
    parser.on('opentag', (tag) => this.#enter(tag, linesBefore + parser.line, offset + parser.position));
    parser.on('closetag', () => this.#leave());
    parser.on('text', (text) => this.#addText(text));
    parser.on('cdata', (text) => this.#addText(text));
    parser.on('error', ({ message }) => {
      // What follows a colon in the parser's message is the document's own text.
      const cause = atEnd
        ? 'an ampersand, comment or CDATA section before here is never ended'
        : message.replace(/^\d+:\d+: /, '').replace(/:[^]*|\.$/, '');
      // The parser closes an element before it says that the closing tag was another's.
      if (cause === 'unexpected close tag' && !this.#item) this.#reopenItem();
      throw new Malformed(`at line ${linesBefore + parser.line}, column ${parser.column}: ${cause}`, atEnd);
    });
    parser.write(this.text.slice(from));
    atEnd = true;
    parser.close();
  }

  /** A bare `&` also takes the parser to the end, in a document that is whole. */
  #endsInRoot(): boolean {
    return this.text.trimEnd().endsWith(`</${this.#open[1]?.element.tag}>`);
  }

  #enter({ name: tag, attributes }: SaxesTagPlain, line: number, contentAt: number): void {
    this.#count('nodes');
    if (this.#open.length > DOCUMENT_LIMITS.depth) throw pastLimit('depth');
    const parent = this.#open.at(-1) as OpenElement;
    const namespaces = withDeclared(parent.namespaces, attributes);
    const prefix = tag.slice(0, Math.max(0, tag.indexOf(':')));
    const namespace = namespaces[prefix] ?? prefix;
    const element: XmlElement = { tag, name: localName(tag), namespace, attributes, children: [], line };
    const opened = { element, namespaces, contentAt };
    parent.element.children.push(element);
    if (!this.#item && this.#open.length > 1 && this.itemNames.has(element.name)) {
      this.#count('items');
      this.#item = opened;
    }
    this.#open.push(opened);
  }

  #leave(): void {
    this.#justClosed = this.#open.pop();
    if (this.#justClosed === this.#item) this.#item = undefined;
  }

  #reopenItem(): void {
    const closed = this.#justClosed;
    if (!closed || this.#open.length < 2 || !this.itemNames.has(closed.element.name)) return;
    this.#open.push(closed);
    this.#item = closed;
  }

  #addText(text: string): void {
    const { children } = (this.#open.at(-1) as OpenElement).element;
    const last = children.at(-1);
    if (typeof last === 'string') children[children.length - 1] = last + text;
    else children.push(text);
  }

  #count(what: 'items' | 'nodes'): void {
    if (++this.#counts[what] > DOCUMENT_LIMITS[what]) throw pastLimit(what);
  }

  /** Returns where to go on, or null when the fault is outside any item or the item never ends. */
  #skipItem(cause: string): number | null {
    const item = this.#item;
    if (!item) return null;
    const tag = item.element.tag.replaceAll('.', '\\.');
    const bounds = new RegExp(`<!\\[CDATA\\[[^]*?(?:\\]\\]>|$)|(</${tag}\\s*>)|(<${tag}[\\s>])`, 'g');
    bounds.lastIndex = item.contentAt;
    for (const { 1: closing, 2: nextItem, index } of this.text.matchAll(bounds)) {
      if (!closing && !nextItem) continue;
      item.element.broken = { cause, source: this.text.slice(item.contentAt, index) + (closing ?? '') };
      this.#open.length = this.#open.indexOf(item);
      this.#item = undefined;
      return index + (closing?.length ?? 0);
    }
    return null;
  }
}

function withDeclared(outer: Record<string, string>, attributes: Record<string, string>) {
  let namespaces = outer;
  for (const name in attributes) {
    if (name !== 'xmlns' && !name.startsWith('xmlns:')) continue;
    if (namespaces === outer) namespaces = Object.create(outer) as Record<string, string>;
    namespaces[name.slice('xmlns:'.length)] = attributes[name] ?? '';
  }
  return namespaces;
}
