/** The core blocks that a story is made of. Every string in them is inline HTML, already escaped. */
export type Block =
  | { kind: 'paragraph'; html: string }
  | { kind: 'heading'; level: number; html: string }
  | { kind: 'quote'; blocks: Block[] }
  | { kind: 'separator' }
  | List
  | Table;

export interface List {
  kind: 'list';
  ordered: boolean;
  start: number | null;
  items: ListItem[];
}

export interface ListItem {
  html: string;
  lists: List[];
}

export interface Table {
  kind: 'table';
  caption: string;
  head: Cell[][];
  body: Cell[][];
}

export interface Cell {
  tag: 'td' | 'th';
  colspan: number | null;
  rowspan: number | null;
  html: string;
}

/** The text of blocks in reading order, for a place that cannot hold blocks. */
export function linesOf(blocks: Block[]): string[] {
  return blocks.flatMap(blockLines).filter((line) => line !== '');
}

function blockLines(block: Block): string[] {
  switch (block.kind) {
    case 'paragraph':
    case 'heading':
      return [block.html];
    case 'quote':
      return linesOf(block.blocks);
    case 'separator':
      return [];
    case 'list':
      return block.items.flatMap((item) => [item.html, ...linesOf(item.lists)]);
    case 'table':
      return [block.caption, ...[...block.head, ...block.body].map(rowLine)];
  }
}

function rowLine(cells: Cell[]): string {
  return cells
    .map((cell) => cell.html)
    .filter((html) => html !== '')
    .join(' ');
}
