import { useState } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import { at } from '../../../sim/lookup.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Bench, LineUp } from '../results/LineUp.tsx';
import { TeamResults } from '../results/TeamResults.tsx';
import styles from './RouteScreen.module.css';

interface ArmyDialogProps {
  view: ExpeditionView;
  title: string;
  onClose: () => void;
}

/** The armies that will travel, since no board is on screen between two acts. */
export function ArmyDialog({ view, title, onClose }: ArmyDialogProps) {
  const [shown, setShown] = useState(view.you ?? 0);
  return (
    <Dialog title={title} className={styles.army} onClose={onClose}>
      {view.seats.length > 1 && <TeamResults view={view} shown={shown} onShow={setShown} />}
      <LineUp seat={at(view.seats, shown)} rounds={roundsFought(view.history, shown)} />
      <Bench seat={at(view.seats, shown)} />
    </Dialog>
  );
}
