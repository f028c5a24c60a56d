import type { ReactNode } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { Button } from '../../kit/Button.tsx';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { ui } from '../../text/ui.ts';
import styles from './ResultsScreen.module.css';

interface TeamResultsProps {
  view: ExpeditionView;
  /** Null while no player's page is shown. */
  shown: number | null;
  onShow: (seat: number) => void;
  /** The button of one more page. */
  children?: ReactNode;
}

/** Every player with their title, once the run is over. The one that is pressed has their line-up and charts below. */
export function TeamResults({ view, shown, onShow, children }: TeamResultsProps) {
  return (
    <div className={styles.teamResults}>
      {view.seats.map((player) => {
        const title = view.results?.titles.find(({ seat }) => seat === player.seat)?.title;
        return (
          <Button key={player.seat} aria-pressed={player.seat === shown} onClick={() => onShow(player.seat)}>
            <Avatar {...player} />
            <bdi>{player.name}</bdi>
            {title && <small>{ui(`titles.${title}.name`)}</small>}
          </Button>
        );
      })}
      {children}
    </div>
  );
}
