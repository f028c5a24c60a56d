import { useEffect } from 'react';
import { trialKey } from '../../../sim/stored/record.ts';
import { listPacks, usePackList } from '../../net/packs.ts';
import { useProgress } from '../../record/store.ts';
import { withPacks } from '../../text/packMark.ts';
import { inLanguage } from '../../text/packs.ts';
import { startTrial } from './startTrial.ts';
import { TrialCard } from './TrialCard.tsx';
import styles from './Trials.module.css';

/** The trials of each of the host's packs. One is played with its pack on, and whatever that needs. */
export function PackTrials() {
  const packs = usePackList(({ list }) => list?.packs) ?? [];
  const medals = useProgress((progress) => progress.medals);
  useEffect(() => void listPacks(), []);
  return packs.map(({ manifest, turnsOn, trials }) => {
    if (!manifest || trials.length === 0) return null;
    const pack = { name: manifest.name, turnsOn };
    return (
      <section key={manifest.id} className={styles.pack} aria-label={manifest.name}>
        <h2>{withPacks([manifest.name])}</h2>
        <ol className={styles.list}>
          {trials.map((trial, index) => (
            <TrialCard
              key={trial.id}
              trial={trial}
              name={inLanguage(trial.name) ?? trial.id}
              task={inLanguage(trial.task) ?? ''}
              number={index + 1}
              medal={medals.get(trialKey({ id: trial.id, pack: manifest.id })) ?? 0}
              onStart={(pressed) => void startTrial(trial.id, pressed, pack)}
            />
          ))}
        </ol>
      </section>
    );
  });
}
