import { Button, Modal } from '@wordpress/components';
import { useRef } from '@wordpress/element';
import { __, sprintf } from '@wordpress/i18n';
import type { KeyboardEvent, ReactNode, TouchEvent } from 'react';
import { kindName, type Picture, Still } from './picture.tsx';

const SWIPE_PIXELS = 48;
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  pictures: Picture[];
  /** The key of the one in view. It stays in view when others come or go. */
  shown: string | null;
  onShow: (key: string | null) => void;
  /** What can be done with the one in view. */
  children: ReactNode;
}

/** One picture at full size. The arrow keys, the buttons and a swipe lead to the others. */
export function Enlarged({ pictures, shown, onShow, children }: Props) {
  const touchedAt = useRef<number | null>(null);
  const index = pictures.findIndex(({ key }) => key === shown);
  const picture = pictures[index];
  if (!picture) return null;
  const step = (by: number) => onShow(pictures.at((index + by) % pictures.length)?.key ?? null);

  function onKeyDown(event: KeyboardEvent) {
    const by = STEPS[event.key];
    if (!by || event.altKey || event.metaKey || event.target instanceof HTMLVideoElement) return;
    event.preventDefault();
    step(by);
  }

  function onTouchStart({ touches }: TouchEvent) {
    // Two fingers are zooming.
    touchedAt.current = touches.length === 1 ? (touches[0]?.clientX ?? null) : null;
  }

  function onTouchEnd({ changedTouches, target }: TouchEvent) {
    const moved = touchedAt.current === null ? 0 : (changedTouches[0]?.clientX ?? 0) - touchedAt.current;
    const isPanning = (window.visualViewport?.scale ?? 1) > 1 || target instanceof HTMLVideoElement;
    if (Math.abs(moved) >= SWIPE_PIXELS && !isPanning) step(-Math.sign(moved));
  }

  return (
    <Modal
      className="yha-dialog yha-enlarged"
      title={sprintf(__('%1$s %2$d of %3$d', 'yha-bridge'), kindName(picture), index + 1, pictures.length)}
      onRequestClose={() => onShow(null)}
      onKeyDown={onKeyDown}
    >
      <figure {...{ onTouchStart, onTouchEnd }}>
        {picture.kind === 'video' && picture.address ? (
          <video key={picture.key} className="yha-still" src={picture.address} controls preload="metadata" />
        ) : (
          <Still picture={picture} />
        )}
        <figcaption aria-live="polite">{picture.caption}</figcaption>
      </figure>
      <div className="yha-enlarged__bar">
        <div className="yha-actions">{children}</div>
        {pictures.length > 1 && (
          <div className="yha-actions">
            <Button
              __next40pxDefaultSize
              icon="arrow-left-alt2"
              label={__('Previous picture', 'yha-bridge')}
              onClick={() => step(-1)}
            />
            <Button
              __next40pxDefaultSize
              icon="arrow-right-alt2"
              label={__('Next picture', 'yha-bridge')}
              onClick={() => step(1)}
            />
          </div>
        )}
      </div>
    </Modal>
  );
}
