import type { ExpeditionView, ResultsView } from '../../../sim/api/expeditionView.ts';
import { Button } from '../../kit/Button.tsx';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { ui } from '../../text/ui.ts';
import styles from './ResultsScreen.module.css';

interface TeamResultsProps {
  view: ExpeditionView;
  results: ResultsView;
  shown: number;
  onShow: (seat: number) => void;
}

/** Every player with their title. The one that is pressed has their line-up and charts below. */
export function TeamResults({ view, results, shown, onShow }: TeamResultsProps) {
  return (
    <div className={styles.teamResults}>
      {view.seats.map((player) => {
        const title = results.titles.find(({ seat }) => seat === player.seat)?.title;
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
