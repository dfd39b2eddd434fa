import { ElementType } from 'htmlparser2';
import { type Block, type Cell, linesOf, type List, type ListItem } from './blocks.ts';
import { BLOCK_LEVEL, FORMATS } from './elements.ts';
import { escapeAddress } from './escape.ts';
import { type Mark, RichText } from './rich-text.ts';
import { type HtmlElement, type HtmlNode, sanitize } from './sanitize.ts';

interface Context {
  marks: Mark[];
  /** What a line end in the text means here. */
  lineEnds: 'paragraph' | 'paragraph-if-blank' | 'break' | 'space';
}

const LINE_END = { paragraph: '\n', 'paragraph-if-blank': /\n[ \t]*\n/, break: '\n', space: null };

/** Throws a permanent error when the body is past a limit. */
export function parseBody(body: string): Block[] {
  const { nodes, plain } = sanitize(body);
  return blocksOf(nodes, { marks: [], lineEnds: plain ? 'paragraph' : 'paragraph-if-blank' });
}

function blocksOf(nodes: HtmlNode[], outer: Context): Block[] {
  const blocks: Block[] = [];
  let text = new RichText();

  function endParagraph(): void {
    const html = text.finish();
    if (html !== '') blocks.push({ kind: 'paragraph', html });
    text = new RichText();
  }

  function addBreak(): void {
    if (text.endsInBreak) endParagraph();
    else text.addBreak();
  }

  function addText(data: string, { marks, lineEnds }: Context): void {
    const lineEnd = LINE_END[lineEnds];
    for (const [index, line] of (lineEnd === null ? [data] : data.split(lineEnd)).entries()) {
      if (index > 0) (lineEnds === 'break' ? addBreak : endParagraph)();
      text.add(line, marks);
    }
  }

  function visit(node: HtmlNode, context: Context): void {
    if (node.type === ElementType.Text) return addText(node.data, context);
    if (node.type !== ElementType.Tag) return;
    if (node.name === 'br') return addBreak();
    if (BLOCK_LEVEL.has(node.name)) {
      endParagraph();
      for (const block of blocksOfElement(node, context)) blocks.push(block);
    } else {
      const inner = { ...context, marks: marksInside(node, context.marks) };
      for (const child of node.children) visit(child, inner);
    }
  }

  for (const node of nodes) visit(node, outer);
  endParagraph();
  return blocks;
}

function marksInside({ name, attribs }: HtmlElement, marks: Mark[]): Mark[] {
  const tag = FORMATS.get(name) ?? name;
  if (marks.some((mark) => mark.tag === tag)) return marks;
  return [...marks, tag === 'a' ? { tag, href: escapeAddress(attribs.href ?? '') } : { tag }];
}

function blocksOfElement(element: HtmlElement, context: Context): Block[] {
  const { name, children } = element;
  const flowing: Context = { ...context, lineEnds: 'space' };
  if (/^h\d$/.test(name)) return headingOf(element, flowing);
  switch (name) {
    case 'hr':
      return [{ kind: 'separator' }];
    case 'ul':
    case 'ol':
      return listOf(element, flowing);
    case 'table':
      return tableOf(element, flowing);
    case 'blockquote': {
      const blocks = blocksOf(children, context);
      return blocks.length > 0 ? [{ kind: 'quote', blocks }] : [];
    }
    case 'pre':
      return blocksOf(children, { ...context, lineEnds: 'break' });
    default:
      return blocksOf(children, name === 'p' ? flowing : context);
  }
}

/** The post's title is the page's only first-level heading. A heading left open must not take the paragraphs after it. */
function headingOf({ name, children }: HtmlElement, context: Context): Block[] {
  const level = Math.max(2, Number(name[1]));
  return blocksOf(children, context).map((block, index) =>
    index === 0 && block.kind === 'paragraph' ? { kind: 'heading', level, html: block.html } : block,
  );
}

function listOf({ name, attribs, children }: HtmlElement, context: Context): List[] {
  const items: ListItem[] = [];
  for (const run of runsBetween(children, ['li'])) {
    const blocks = blocksOf(Array.isArray(run) ? run : run.children, context);
    const previous = items.at(-1);
    // Word processors put a sub-list beside its item, not inside it.
    if (Array.isArray(run) && previous && blocks[0]?.kind === 'list') addToItem(previous, blocks);
    else if (blocks.length > 0) items.push(addToItem({ html: '', lists: [] }, blocks));
  }
  const ordered = name === 'ol';
  return items.length > 0 ? [{ kind: 'list', ordered, start: numberOver1(attribs.start), items }] : [];
}

/** An item is a line and then lists, so text after a sub-list stays in order as an item of it. */
function addToItem(item: ListItem, blocks: Block[]): ListItem {
  for (const block of blocks) {
    if (block.kind === 'list') {
      item.lists.push(block);
      continue;
    }
    const subList = item.lists.at(-1);
    for (const html of linesOf([block])) {
      if (subList) subList.items.push({ html, lists: [] });
      else item.html += item.html === '' ? html : `<br>${html}`;
    }
  }
  return item;
}

function tableOf(table: HtmlElement, context: Context): Block[] {
  const rows: Cell[][] = [];
  const captions: string[] = [];
  const lineOf = (nodes: HtmlNode[]) => linesOf(blocksOf(nodes, context)).join('<br>');

  function addRow(nodes: HtmlNode[]): void {
    const cells = runsBetween(nodes, ['td', 'th']).flatMap((run): Cell[] => {
      if (!Array.isArray(run)) return [cellOf(run, lineOf(run.children))];
      const html = lineOf(run);
      return html === '' ? [] : [{ tag: 'td', colspan: null, rowspan: null, html }];
    });
    if (cells.length > 0) rows.push(cells);
  }

  function addSection(nodes: HtmlNode[]): void {
    for (const run of runsBetween(nodes, ['caption', 'thead', 'tbody', 'tfoot', 'tr'])) {
      if (Array.isArray(run)) addRow(run);
      else if (run.name === 'tr') addRow(run.children);
      else if (run.name === 'caption') captions.push(lineOf(run.children));
      else addSection(run.children);
    }
  }

  addSection(table.children);
  const caption = captions.join(' ').trim();
  if (!rows.some((cells) => cells.some((cell) => cell.html !== ''))) {
    return caption === '' ? [] : [{ kind: 'paragraph', html: caption }];
  }
  const hasHead = rows.length > 1 && rows[0]?.every((cell) => cell.tag === 'th' && cell.rowspan === null);
  return [{ kind: 'table', caption, head: rows.splice(0, hasHead ? 1 : 0), body: rows }];
}

function cellOf({ name, attribs }: HtmlElement, html: string): Cell {
  const tag = name === 'th' ? 'th' : 'td';
  return { tag, colspan: numberOver1(attribs.colspan), rowspan: numberOver1(attribs.rowspan), html };
}

/** The named elements, and between them the runs of whatever else is there, so that no text is skipped. */
function runsBetween(nodes: HtmlNode[], names: string[]): (HtmlElement | HtmlNode[])[] {
  const runs: (HtmlElement | HtmlNode[])[] = [];
  for (const node of nodes) {
    const last = runs.at(-1);
    if (node.type === ElementType.Tag && names.includes(node.name)) runs.push(node);
    else if (Array.isArray(last)) last.push(node);
    else runs.push([node]);
  }
  return runs;
}

function numberOver1(attribute = ''): number | null {
  return /^\d{1,6}$/.test(attribute) && Number(attribute) > 1 ? Number(attribute) : null;
}
