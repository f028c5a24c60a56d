import type { Objective } from '../../../content/schema/rust.ts';
import type { WaveView } from '../../../sim/api/expeditionView.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { actsText } from '../../text/acts.ts';
import { describeObjective, nameOf } from '../../text/describe/index.ts';
import { RuleText } from '../RuleText.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import styles from './ObjectiveNote.module.css';
import { objectiveStatusOf } from './objectiveStatus.ts';

interface ObjectiveNoteProps {
  objective: Objective;
  wave: WaveView;
  fighting: boolean;
}

/** In prep, what to do and what it pays. In battle, how it stands. */
export function ObjectiveNote({ objective, wave, fighting }: ObjectiveNoteProps) {
  const frame = useSampledFrame();
  const status = frame && objectiveStatusOf(objective, wave, frame);
  const [kind, name] = [actsText('words.objective.name'), nameOf('objective', objective.id)];
  const rules = <RuleText lines={describeObjective(objective.id)} />;
  const tip = (
    <Tip title={name} aside={kind}>
      {rules}
      <small>{actsText('words.objective.help')}</small>
    </Tip>
  );
  return (
    <div className={styles.note} data-control="objective" data-state={status?.state}>
      <Term className={styles.name} side="left" tip={tip}>
        <Icon of={ICONS.objective} />
        {actsText('named', { kind, name })}
      </Term>
      {!fighting && <div className={styles.rules}>{rules}</div>}
      {status && <b className={styles.status}>{actsText(`objective.${status.state}`, status)}</b>}
    </div>
  );
}
