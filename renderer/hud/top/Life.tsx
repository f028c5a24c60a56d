import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatChange } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Word } from '../../kit/Term.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './Life.module.css';

/** The seat's life and what the running battle will take from it. Against a boss, the team's pool. */
export function Life({ seat }: { seat: SeatView }) {
  const assault = useSampledFrame()?.assault;
  const { life, maxLife } = assault ?? seat;
  const losing = assault ? 0 : seat.pendingLoss;
  return (
    <Word word="life" values={shownRuleset().battle.leaks} side="bottom" className={styles.life}>
      <Icon of={ICONS.life} className={styles.heart} />
      <b>{life}</b>
      <Meter
        className={styles.meter}
        label={ui('glossary.life.name')}
        value={life}
        max={maxLife}
        losing={losing}
        colour="var(--mint)"
      />
      {losing > 0 && (
        <Tag tone="red" className={styles.loss}>
          {formatChange(-losing)}
        </Tag>
      )}
    </Word>
  );
}
