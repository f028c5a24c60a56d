import type { Objective } from '../../../content/schema/rust.ts';
import type { WaveView } from '../../../sim/api/expeditionView.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { memoised } from '../../kit/memoised.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { actsText } from '../../text/acts.ts';
import { describeObjective, nameOf } from '../../text/describe/index.ts';
import { waveText } from '../../text/wave.ts';
import { RuleText } from '../RuleText.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './ObjectiveNote.module.css';
import { objectiveStatusOf } from './objectiveStatus.ts';

interface ObjectiveNoteProps {
  objective: Objective;
  wave: WaveView;
  fighting: boolean;
}

/** In prep, what to do, with the whole rule and its pay in a tooltip. In battle, how it stands. */
export const ObjectiveNote = memoised(function ObjectiveNote({
  objective,
  wave,
  fighting,
}: ObjectiveNoteProps) {
  const frame = useSampledFrame();
  const status = frame && objectiveStatusOf(objective, wave, frame);
  const [kind, name] = [actsText('words.objective.name'), nameOf('objective', objective.id)];
  const task =
    objective.kind === 'outpost'
      ? actsText('objective.looters', { count: objective.withstands })
      : waveText(`tasks.${objective.kind}`);
  const tip = (
    <Tip title={name} aside={kind}>
      <RuleText lines={describeObjective(objective.id)} />
      <small>{actsText('words.objective.help')}</small>
    </Tip>
  );
  const paysRelic = objective.runEffects.some((effect) => effect.do.some(({ act }) => act === 'relic'));
  return (
    <Term className={styles.note} side="left" tip={tip} data-control="objective" data-state={status?.state}>
      <b className={styles.name}>
        <Icon of={ICONS.objective} />
        {name}
      </b>
      {!fighting && paysRelic && (
        <b className={styles.pay}>
          <Icon of={ICONS.relic} />
          {waveText('relic.name')}
        </b>
      )}
      {!fighting && <span className={styles.task}>{task}</span>}
      {status && <b className={styles.status}>{actsText(`objective.${status.state}`, status)}</b>}
    </Term>
  );
});
