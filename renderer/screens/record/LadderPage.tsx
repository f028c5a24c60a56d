import clsx from 'clsx';
import type { IconType } from 'react-icons';
import { difficultyAt, isNamedStep, openSteps, STEPS } from '../../../sim/challenge/steps.ts';
import type { Standing } from '../../../sim/record/standing.ts';
import { bondIcon, doctrineIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { liveryColour } from '../../models/liveries.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { recordText } from '../../text/record.ts';
import { ui } from '../../text/ui.ts';
import styles from './pages.module.css';

export function LadderPage({
  standing: { wonSteps, stepsByFoundry, stepsByDoctrine },
}: {
  standing: Standing;
}) {
  const { bonds, doctrines } = shownRuleset();
  const open = openSteps(wonSteps);
  return (
    <>
      <ol className={styles.steps}>
        {STEPS.map((step) => {
          const state = wonSteps.includes(step) ? 'won' : open.includes(step) ? 'open' : 'shut';
          const label = `${recordText('run.step', { step })}: ${recordText(`ladder.${state}`)}`;
          return (
            <li key={step} data-state={state} aria-label={label} style={{ '--step': step }}>
              <b>{step}</b>
              <small>{isNamedStep(step) && ui(`difficulties.${difficultyAt(step)}.name`)}</small>
            </li>
          );
        })}
      </ol>
      <p className={styles.help}>{recordText('ladder.help')}</p>
      <h3 className={styles.heading}>{recordText('ladder.foundries')}</h3>
      <ul className={clsx(styles.tiles, styles.climbs)}>
        {bonds.all
          .filter(({ kind }) => kind === 'foundry')
          .map(({ id }) => (
            <Climb
              key={id}
              name={nameOf('bond', id)}
              icon={bondIcon(id)}
              step={stepsByFoundry.get(id)}
              colour={liveryColour(id)}
            />
          ))}
      </ul>
      <h3 className={styles.heading}>{recordText('ladder.doctrines')}</h3>
      <ul className={clsx(styles.tiles, styles.climbs)}>
        {doctrines.all.map(({ id }) => (
          <Climb
            key={id}
            name={nameOf('doctrine', id)}
            icon={doctrineIcon(id)}
            step={stepsByDoctrine.get(id)}
          />
        ))}
      </ul>
    </>
  );
}

interface ClimbProps {
  name: string;
  icon: IconType;
  /** The highest that is won. */
  step: number | undefined;
  colour?: string;
}

function Climb({ name, icon, step = 0, colour }: ClimbProps) {
  const label = recordText(step > 0 ? 'ladder.best' : 'ladder.none', { name, step });
  return (
    <li className={styles.tile} data-won={step > 0} aria-label={label} style={{ '--climb': colour }}>
      <Icon of={icon} />
      <span className={styles.lines}>{name}</span>
      <span className={styles.pips}>
        {STEPS.map((each) => (
          <i key={each} data-won={each <= step} />
        ))}
      </span>
      <b>{step > 0 && step}</b>
    </li>
  );
}
