import type { RoundFought } from '../../../sim/expedition/queries/rounds.ts';
import { ui } from '../../text/ui.ts';
import styles from './RunCharts.module.css';
import { RoundChart } from './RoundChart.tsx';

interface RunChartsProps {
  /** How many the run was to have. */
  rounds: number;
  /** The last round of each. */
  acts: number[];
  fought: Pick<RoundFought, 'round' | 'life' | 'lost' | 'dealt'>[];
}

export function RunCharts({ rounds, acts, fought }: RunChartsProps) {
  return (
    <div className={styles.charts}>
      <RoundChart
        heading={ui('results.life')}
        colour="var(--mint)"
        rounds={rounds}
        acts={acts}
        bars={fought.map(({ round, life, lost }) => ({ round, value: life, lost }))}
      />
      <RoundChart
        heading={ui('results.damage')}
        colour="var(--blue)"
        rounds={rounds}
        acts={acts}
        bars={fought.map(({ round, dealt }) => ({ round, value: dealt }))}
      />
    </div>
  );
}
