import { useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import type { Tile } from '../../../sim/board/tile.ts';
import { useAnchor } from '../../scene/input/useAnchor.ts';
import { slotTile } from '../../scene/board/arrangement.ts';
import { useShownBoard } from '../../sources/shownBoardStore.ts';
import { topAt } from '../../scene/world/heights.ts';
import type { Target } from './target.ts';
import styles from './Pointer.module.css';

/** A ring and an arrow on whatever a lesson speaks of. Presses go through them. */
export function Pointer({ target }: { target: Target }) {
  return createPortal(<Ring target={target} />, document.body);
}

function Ring({ target }: { target: Target }) {
  const board = useShownBoard((state) => state.board);
  if (!board) return null;
  switch (target.on) {
    case 'board':
      return (
        <TileRing tile={target.tile} height={topAt(board.layout.plateau, target.tile.x, target.tile.z)} />
      );
    case 'bench':
      return <TileRing tile={slotTile(board.bench, target.slot)} height={0} />;
    case 'card':
      return <ControlRing selector={`[data-card="${target.offer.kind}:${target.offer.of}"]`} />;
    case 'order':
      return <ControlRing selector={`[data-order="${target.art}"]`} />;
    case 'control':
      return <ControlRing selector={`[data-control="${target.control}"]`} />;
  }
}

function TileRing({ tile, height }: { tile: Tile; height: number }) {
  return <div ref={useAnchor(tile, height)} className={styles.tile} data-testid="pointer" />;
}

function ControlRing({ selector }: { selector: string }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let request = 0;
    // A card lifts when it is armed and a panel grows, and no event tells of either.
    const follow = () => {
      const box = shownFor(document.querySelector(selector))?.getBoundingClientRect();
      ref.current?.toggleAttribute('hidden', !box);
      if (box && ref.current) {
        const { left, top, width, height } = box;
        const place = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
        Object.assign(ref.current.style, place);
      }
      request = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(request);
  }, [selector]);
  return <div ref={ref} className={styles.control} data-testid="pointer" />;
}

/** A control that is folded away is reached by the tab of its sheet. */
function shownFor(control: Element | null): Element | undefined {
  if (!control) return undefined;
  const sheet = control.closest<HTMLElement>('[data-sheet]')?.dataset.sheet;
  const tabs = document.querySelectorAll(`[data-opens="${sheet ?? 'shop'}"][aria-expanded="false"]`);
  // What is left of a folded shop is whole, but a phone shows only the top of a folded sheet.
  const candidates = sheet ? [...tabs, control] : [control, ...tabs];
  return candidates.find((element) => element.getClientRects().length > 0);
}
