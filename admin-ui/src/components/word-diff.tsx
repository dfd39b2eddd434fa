import { useMemo } from '@wordpress/element';
import { wordChanges } from './word-changes.ts';
import './word-diff.scss';

const FIGURE = /(\d+(?:[.,:]\d+)*)/;

interface Props {
  /** Plain text; line breaks are kept. */
  before: string;
  after: string;
}

/** One text with the removed words struck out, the added words underlined and changed figures marked. */
export function WordDiff({ before, after }: Props) {
  const changes = useMemo(() => wordChanges(before, after), [before, after]);

  return (
    <div className="yha-word-diff">
      {changes.map(({ kind, text }, position) => {
        if (kind === 'same') return text;
        const Tag = kind === 'added' ? 'ins' : 'del';
        return (
          <Tag key={position}>
            <MarkedFigures text={text} />
          </Tag>
        );
      })}
    </div>
  );
}

/** Marks every figure in the text, or the words listed in `only`. */
export function MarkedFigures({ text, only }: { text: string; only?: string[] }) {
  const literals = only?.map((words) => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  const pattern = literals ? new RegExp(`(?<![\\p{L}\\d])(${literals.join('|')})(?!\\d)`, 'u') : FIGURE;
  return text.split(pattern).map((part, position) =>
    position % 2 === 0 ? (
      part
    ) : (
      <mark key={position} className="yha-figure">
        {part}
      </mark>
    ),
  );
}
