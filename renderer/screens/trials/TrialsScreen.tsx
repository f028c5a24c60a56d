import type { Trial } from '../../../content/schema/trials.ts';
import { GOLD } from '../../../sim/api/trial.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { remembered } from '../../../sim/lookup.ts';
import { MapPicture } from '../../hud/map/MapPicture.tsx';
import { Button } from '../../kit/Button.tsx';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { openEditor } from '../../store/editor.ts';
import { trialLine, trialText } from '../../text/trial.ts';
import { Screen } from '../Screen.tsx';
import { Medals } from './Medal.tsx';
import { nextTrial } from './nextTrial.ts';
import { startTrial } from './startTrial.ts';
import { showTrials } from './store.ts';
import styles from './Trials.module.css';

const layoutOf = remembered(({ id, map }: Trial) => homeLayoutOf({ id, ...map }, 0));

/** Every trial with its medals. All are open from the start. */
export function TrialsScreen() {
  const trials = shownRuleset().trials.all;
  const medals = useProgress((progress) => progress.medals);
  const medalOf = ({ id }: Trial) => medals.get(id) ?? 0;
  const next = nextTrial(trials, medals);
  const footer = (
    <>
      <Button shortcut="back" onClick={() => showTrials(false)}>
        {trialText('back')}
      </Button>
      <Button onClick={() => openEditor()}>{trialText('editor')}</Button>
      {next !== undefined && (
        <Button tone="gold" size="large" onClick={(event) => void startTrial(next, event.currentTarget)}>
          {trialText('play', { name: trialLine(next, 'name') })}
        </Button>
      )}
    </>
  );
  const count = trials.reduce((sum, trial) => sum + medalOf(trial), 0);
  return (
    <Screen
      title={trialText('title')}
      lead={trialText('lead', { count, of: GOLD * trials.length })}
      footer={footer}
    >
      <ol className={styles.list}>
        {trials.map((trial, index) => (
          <li key={trial.id}>
            <button
              type="button"
              className={styles.card}
              data-trial={trial.id}
              data-next={trial.id === next || undefined}
              onClick={(event) => void startTrial(trial.id, event.currentTarget)}
            >
              <span className={styles.map}>
                <MapPicture layout={layoutOf(trial)} biome={trial.map.biome} />
              </span>
              <span className={styles.heading}>
                <b>{trialLine(trial.id, 'name')}</b>
                <small>
                  {trialText('topic', { number: index + 1, topic: trialText(`topics.${trial.topic}`) })}
                </small>
                <Medals best={medalOf(trial)} />
              </span>
              <span className={styles.task}>{trialLine(trial.id, 'task')}</span>
            </button>
          </li>
        ))}
      </ol>
    </Screen>
  );
}
