import type { ReactNode } from 'react';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { watchSeat } from '../../net/client.ts';
import { isRehearsing, useReplayPlayer } from '../../replay/replayPlayer.ts';
import { useInteraction } from '../../store/interaction.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { CancelButton, Line } from '../coach/Coach.tsx';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { TEAM_ICONS } from './icons.ts';
import { jointDefenceLine, comingBattleLine, waitingLine } from './situation.ts';
import styles from './TeamCoach.module.css';

interface TeamCoachProps {
  view: ExpeditionView;
  watched: SeatView;
  /** The line for when the team gives no cause for one. */
  children: ReactNode;
}

/** Takes the line under the board while the player's mind should be on the others. */
export function TeamCoach({ view, watched, children }: TeamCoachProps) {
  const gesture = useInteraction((state) => state.gesture.kind);
  const isRehearsal = useReplayPlayer(isRehearsing);
  const { you } = view;
  const { name } = watched;
  const defence = jointDefenceLine(view);
  const waiting = waitingLine(view);
  if (gesture === 'pinging')
    return (
      <Line icon={TEAM_ICONS.ping}>
        {together('lines.pinging')}
        <CancelButton label={ui('common.cancel')} />
      </Line>
    );
  if (gesture !== 'none' || view.seats.length === 1 || isRehearsal) return children;
  if (defence) return <Line icon={TEAM_ICONS.defence}>{defence}</Line>;
  if (you === null) return <Line icon={ICONS.look}>{together('lines.spectating', { name })}</Line>;
  if (you !== watched.seat)
    return (
      <Line icon={ICONS.look}>
        {together('lines.visiting', { name })}
        <Button size="small" tone="gold" shortcut="back" onClick={() => watchSeat(you)}>
          {together('team.backToOwn')}
        </Button>
      </Line>
    );
  return waiting ? <Line icon={ICONS.time}>{waiting}</Line> : children;
}

/** Over the board, for as long as it holds. */
export function TeamNote({ view }: { view: ExpeditionView }) {
  const line = view.phase === 'prep' && comingBattleLine(view);
  return (
    line && (
      <p role="status" className={styles.note}>
        <Icon of={TEAM_ICONS.team} />
        {line}
      </p>
    )
  );
}
