/** Writes blocks as the block editor saves them. Any other markup opens there with a warning. */
import type { Block, Cell, List, Table } from './blocks.ts';
import { literal } from './escape.ts';

/** WordPress fetches such a paragraph's address, to embed it. */
const LONE_ADDRESS = /^https?:\/\/[^ <>"]+$/i;

export function serialize(blocks: Block[]): string {
  return blocks.map(serializeBlock).join('\n\n');
}

function serializeBlock(block: Block): string {
  switch (block.kind) {
    case 'paragraph':
      return delimit(
        'paragraph',
        `<p>${LONE_ADDRESS.test(block.html) ? literal(block.html) : block.html}</p>`,
      );
    case 'heading': {
      const { level, html } = block;
      const heading = `<h${level} class="wp-block-heading">${html}</h${level}>`;
      return delimit('heading', heading, level === 2 ? {} : { level });
    }
    case 'quote':
      return delimit('quote', `<blockquote class="wp-block-quote">${serialize(block.blocks)}</blockquote>`);
    case 'separator':
      return delimit('separator', '<hr class="wp-block-separator has-alpha-channel-opacity"/>');
    case 'list':
      return serializeList(block);
    case 'table':
      return serializeTable(block);
  }
}

function serializeList({ ordered, start, items }: List): string {
  const tag = ordered ? 'ol' : 'ul';
  const inner = items.map(({ html, lists }) => delimit('list-item', `<li>${html}${serialize(lists)}</li>`));
  const list = `<${tag}${attribute('start', start)} class="wp-block-list">${inner.join('\n\n')}</${tag}>`;
  return delimit('list', list, ordered ? { ordered, start: start ?? undefined } : {});
}

function serializeTable({ caption, head, body }: Table): string {
  const table = `<table>${section('thead', head)}${section('tbody', body)}</table>`;
  const figcaption = caption && `<figcaption class="wp-element-caption">${caption}</figcaption>`;
  // The default changed in WordPress 6.6, so only a stated value is valid on both sides of it.
  const attributes = { hasFixedLayout: false };
  return delimit('table', `<figure class="wp-block-table">${table}${figcaption}</figure>`, attributes);
}

function section(tag: string, rows: Cell[][]): string {
  const html = rows.map((cells) => `<tr>${cells.map(serializeCell).join('')}</tr>`).join('');
  return html && `<${tag}>${html}</${tag}>`;
}

function serializeCell({ tag, colspan, rowspan, html }: Cell): string {
  return `<${tag}${attribute('colspan', colspan)}${attribute('rowspan', rowspan)}>${html}</${tag}>`;
}

function attribute(name: string, value: number | null): string {
  return value === null ? '' : ` ${name}="${value}"`;
}

function delimit(name: string, html: string, attributes: object = {}): string {
  const json = JSON.stringify(attributes);
  return `<!-- wp:${name} ${json === '{}' ? '' : `${json} `}-->\n${html}\n<!-- /wp:${name} -->`;
}
