import { useLayoutEffect, useState, type ReactNode } from 'react';
import { draggedBy, useInteraction } from '../../store/interaction.ts';
import { AimedArt } from '../battle/AimedArt.tsx';
import { useBoardInsets } from '../useBoardInsets.ts';
import { FoldingSheet } from './FoldingSheet.tsx';
import styles from './HudFrame.module.css';
import { chooseSheet, closeCard, openSheet, useShownSheet, type SheetName } from './sheets.ts';
import { SheetTab } from './SheetTab.tsx';
import { onSwipe } from './swipe.ts';

interface HudFrameProps {
  phase: string;
  round: number;
  /** The sheets that have a tab. A shop is open when its phase begins. */
  sheets: SheetName[];
  /** Those of them in which something waits for the player. */
  calling?: SheetName[];
  /** The side column has something to say in this battle, and does not fold. */
  keepsSide?: boolean;
  top: ReactNode;
  team?: ReactNode;
  /** Buttons that follow the tabs. */
  calls?: ReactNode;
  bonds?: ReactNode;
  rack?: ReactNode;
  side: ReactNode;
  coach: ReactNode;
  dock: ReactNode;
  /** What lies over the board. */
  children: ReactNode;
}

/** Lays the panels round the board, and tells the camera what they leave. The style sheet has the three layouts. */
export function HudFrame({
  phase,
  round,
  sheets,
  calling = [],
  keepsSide,
  children,
  ...slots
}: HudFrameProps) {
  const boardArea = useBoardInsets();
  const shown = useShownSheet();
  const gesture = useInteraction((state) => state.gesture);
  const hasShop = sheets.includes('shop');
  useLayoutEffect(() => openSheet(hasShop ? 'shop' : null), [hasShop, phase, round]);

  const [pulledUp, pullUp] = useState<typeof shown>(null);
  if (pulledUp && pulledUp !== shown) pullUp(null);
  const fold = () => (shown === 'card' ? closeCard() : chooseSheet(null));
  const pulls = onSwipe({ up: () => pullUp(shown), down: () => (pulledUp ? pullUp(null) : fold()) });

  return (
    <div
      className={styles.hud}
      data-phase={phase}
      data-round={round}
      data-shown={shown ?? (keepsSide ? 'report' : 'none')}
      data-tall={pulledUp ? true : undefined}
      data-shop={hasShop ? (shown === 'shop' ? 'open' : 'folded') : undefined}
      data-folded={phase === 'battle' || undefined}
      data-gesture={draggedBy(gesture) === null ? gesture.kind : 'dragging'}
    >
      <div className={styles.top}>{slots.top}</div>
      <div className={styles.left}>
        <div className={styles.team} onTouchStart={pulls}>
          <FoldingSheet name="team">{slots.team}</FoldingSheet>
        </div>
        <nav className={styles.tabs} data-hud-panel>
          {sheets.map((name) => (
            <SheetTab key={name} name={name} isCalling={calling.includes(name)} />
          ))}
          {slots.calls}
        </nav>
        <div className={styles.bonds} onTouchStart={pulls}>
          <FoldingSheet name="bonds">{slots.bonds}</FoldingSheet>
        </div>
      </div>
      <div className={styles.middle}>
        {slots.rack}
        <div ref={boardArea} className={styles.boardArea}>
          {children}
        </div>
      </div>
      <div className={styles.aim}>
        <AimedArt />
      </div>
      <div className={styles.right} onTouchStart={pulls}>
        {sheets.includes('wave') && <SheetTab className={styles.waveTab} name="wave" />}
        {slots.side}
      </div>
      <div className={styles.coach}>{slots.coach}</div>
      <div className={styles.dock} onTouchStart={shown === 'shop' ? onSwipe({ down: fold }) : undefined}>
        {slots.dock}
      </div>
    </div>
  );
}
