import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import scroll from '../kit/scroll.module.css';
import { Countdown } from '../hud/top/Countdown.tsx';
import { RunButtons } from '../hud/top/RunButtons.tsx';
import { useBoardInsets } from '../hud/useBoardInsets.ts';
import styles from './Screen.module.css';

interface ScreenProps {
  title: string;
  lead: ReactNode;
  /** The buttons that lead on, always in view. */
  footer: ReactNode;
  corner?: ReactNode;
  /** It leaves the board clear, and puts its middle beside it. */
  showsBoard?: boolean;
  className?: string;
  children: ReactNode;
}

/** A page over the dimmed scene. Only its middle scrolls. */
export function Screen({ title, lead, footer, corner, showsBoard, className, children }: ScreenProps) {
  return (
    <main className={clsx(styles.screen, showsBoard && styles.besideBoard, className)} data-hud-panel>
      <header className={styles.header}>
        <h1>{title}</h1>
        <p>{lead}</p>
      </header>
      {showsBoard && <BoardArea />}
      <div className={clsx(styles.body, scroll.scrolls)}>{children}</div>
      <footer className={styles.footer}>{footer}</footer>
      {corner && <div className={styles.corner}>{corner}</div>}
    </main>
  );
}

function BoardArea() {
  return <div ref={useBoardInsets()} className={styles.board} />;
}

/** The corner of a screen that is part of a run but has no top bar. */
export function RunCorner({ view: { deadline } }: { view: ExpeditionView }) {
  return (
    <>
      {deadline !== null && <Countdown key={deadline} ticks={deadline} />}
      <RunButtons />
    </>
  );
}
