import type { Trial } from '../../../content/schema/trials.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { remembered } from '../../../sim/lookup.ts';
import { MapPicture } from '../../hud/map/MapPicture.tsx';
import { trialText } from '../../text/trial.ts';
import { Medals } from './Medal.tsx';
import styles from './Trials.module.css';

type ListedTrial = Pick<Trial, 'id' | 'topic' | 'map'>;

interface TrialCardProps {
  trial: ListedTrial;
  /** Its place in its list, from 1. */
  number: number;
  name: string;
  task: string;
  medal: number;
  isNext?: boolean;
  onStart: (pressed: Element) => void;
}

const layoutOf = remembered(({ id, map }: ListedTrial) => homeLayoutOf({ id, ...map }, 0));

export function TrialCard({ trial, number, name, task, medal, isNext, onStart }: TrialCardProps) {
  return (
    <li>
      <button
        type="button"
        className={styles.card}
        data-trial={trial.id}
        data-next={isNext || undefined}
        onClick={(event) => onStart(event.currentTarget)}
      >
        <span className={styles.map}>
          <MapPicture layout={layoutOf(trial)} biome={trial.map.biome} />
        </span>
        <span className={styles.heading}>
          <b>{name}</b>
          <small>{trialText('topic', { number, topic: trialText(`topics.${trial.topic}`) })}</small>
          <Medals best={medal} />
        </span>
        <span className={styles.task}>{task}</span>
      </button>
    </li>
  );
}
