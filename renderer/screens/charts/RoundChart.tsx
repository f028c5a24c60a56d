import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { formatShort } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import styles from './RoundChart.module.css';

interface RoundChartProps {
  heading: string;
  colour: string;
  /** How many the run was to have. Those never reached stay empty. */
  rounds: number;
  /** The last round of each. A line parts them. */
  acts: number[];
  /** `lost` is drawn hatched on top of the value. */
  bars: { round: number; value: number; lost?: number }[];
}

export function RoundChart({ heading, colour, rounds, acts, bars }: RoundChartProps) {
  const top = Math.max(1, ...bars.map(({ value, lost = 0 }) => value + lost));
  const columns = Array.from({ length: Math.max(rounds, bars.length) }, (_, index) => index + 1);
  return (
    <Panel heading={heading}>
      <ol className={styles.chart} aria-label={heading}>
        {columns.map((round) => {
          const bar = bars.find((each) => each.round === round);
          return (
            <li key={round} data-ends-act={(round < rounds && acts.includes(round)) || undefined}>
              {bar && (
                <>
                  <b>{formatShort(bar.value)}</b>
                  <span className={styles.lost} style={{ '--share': (bar.lost ?? 0) / top }} />
                  <span
                    className={styles.value}
                    style={{ '--share': bar.value / top, backgroundColor: colour }}
                  />
                </>
              )}
              <small>{round > rounds ? <CoreMark /> : round}</small>
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

function CoreMark() {
  return (
    <span role="img" aria-label={ui('battles.core')}>
      <Icon of={ICONS.boss} />
    </span>
  );
}
