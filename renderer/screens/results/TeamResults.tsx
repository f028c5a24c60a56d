import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { Button } from '../../kit/Button.tsx';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { ui } from '../../text/ui.ts';
import styles from './ResultsScreen.module.css';

interface TeamResultsProps {
  view: ExpeditionView;
  shown: number;
  onShow: (seat: number) => void;
}

/** Every player with their title, once the run is over. The one that is pressed has their line-up and charts below. */
export function TeamResults({ view, shown, onShow }: TeamResultsProps) {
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
    </div>
  );
}
