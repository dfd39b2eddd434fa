import { __, sprintf } from '@wordpress/i18n';
import type { KeyboardEvent, ReactNode } from 'react';
import { kindName, type Picture, Still } from './picture.tsx';

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Tile extends Picture {
  isLeftOut?: boolean;
  /** They stand under the picture. */
  controls?: ReactNode;
}

/** The arrow keys move along the pictures, past the controls between them. */
function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const by = STEPS[event.key];
  if (!by || event.altKey || event.metaKey) return;
  const tiles = [...event.currentTarget.children];
  const next = tiles[tiles.findIndex((tile) => tile.contains(document.activeElement)) + by];
  event.preventDefault();
  next?.querySelector('button')?.focus();
}

export function Strip({
  tiles,
  summary,
  onShow,
}: {
  tiles: Tile[];
  summary?: string;
  onShow: (key: string) => void;
}) {
  return (
    <section className="yha-strip" aria-label={__('Photos and video', 'yha-bridge')}>
      <ul onKeyDown={moveFocus}>
        {tiles.map((tile) => (
          <li key={tile.key} className={tile.isLeftOut ? 'is-left-out' : undefined}>
            <button
              type="button"
              className="yha-enlarge"
              title={tile.caption}
              aria-label={sprintf(__('Enlarge: %s', 'yha-bridge'), tile.caption || kindName(tile))}
              onClick={() => onShow(tile.key)}
            >
              <Still picture={tile} />
            </button>
            <div className="yha-strip__controls">{tile.controls}</div>
          </li>
        ))}
      </ul>
      {summary && (
        <p className="yha-facts" aria-live="polite">
          {summary}
        </p>
      )}
    </section>
  );
}
