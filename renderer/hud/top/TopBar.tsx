import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Word } from '../../kit/Term.tsx';
import { Price } from '../marks.tsx';
import { Life } from './Life.tsx';
import { PhasePlate } from './PhasePlate.tsx';
import { RoundTrack } from './RoundTrack.tsx';
import { RunButtons } from './RunButtons.tsx';
import styles from './TopBar.module.css';

export function TopBar({ view, seat }: { view: ExpeditionView; seat: SeatView }) {
  return (
    <header className={styles.bar} data-hud-panel>
      <Panel className={styles.start}>
        <RoundTrack view={view} seat={seat.seat} />
      </Panel>
      <PhasePlate view={view} seat={seat} />
      <Panel className={styles.end}>
        <Life seat={seat} />
        <Word word="credits" side="bottom" className={styles.credits} data-testid="credits">
          <Price credits={seat.credits} />
        </Word>
        <RunButtons />
      </Panel>
    </header>
  );
}
