import type { ReactNode } from 'react';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Trade } from '../../../sim/api/teamwork.ts';
import { at } from '../../../sim/lookup.ts';
import { watchSeat } from '../../net/client.ts';
import { isRehearsing, useReplayPlayer } from '../../replay/replayPlayer.ts';
import { useInteraction } from '../../store/interaction.ts';
import { teamText } from '../../text/teamwork.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { CancelButton, Line } from '../coach/Coach.tsx';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { TEAM_ICONS } from './icons.ts';
import { openPlan } from './planStore.ts';
import { jointDefenceLine, comingBattleLine, waitingLine } from './situation.ts';
import styles from './TeamCoach.module.css';
import { awaitedAnswer, ownSeatOf } from '../../store/teamwork.ts';
import { ConsentButtons, DeclineOfferButton } from './TradeAnswers.tsx';
import { nameOfGroup, nameOfMachine } from './words.ts';

interface TeamCoachProps {
  view: ExpeditionView;
  watched: SeatView;
  /** The line for when the team gives no cause for one. */
  children: ReactNode;
}

/** Takes the line under the board while the player's mind should be on the others. */
export function TeamCoach({ view, watched, children }: TeamCoachProps) {
  const gesture = useInteraction((state) => state.gesture);
  const isRehearsal = useReplayPlayer(isRehearsing);
  const { you } = view;
  const { name } = watched;
  const defence = jointDefenceLine(view);
  const waiting = waitingLine(view);
  if (gesture.kind === 'pinging')
    return (
      <Line icon={TEAM_ICONS.ping}>
        {together('lines.pinging')}
        <CancelButton label={ui('common.cancel')} />
      </Line>
    );
  const own = ownSeatOf(view);
  if (own && (gesture.kind === 'reserving' || gesture.kind === 'facingReserve'))
    return (
      <Line icon={TEAM_ICONS.reserve}>
        {teamText(gesture.kind === 'reserving' ? 'reserve.pickTile' : 'reserve.pickFacing', {
          machine: nameOfMachine(own, gesture.piece),
        })}
        <CancelButton label={ui('common.cancel')} />
      </Line>
    );
  if (gesture.kind !== 'none' || view.seats.length === 1 || isRehearsal) return children;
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
  const request = awaitedAnswer(view);
  if (request) return <Request view={view} trade={request} />;
  return waiting ? <Line icon={ICONS.time}>{waiting}</Line> : children;
}

/** An offer is taken in the team plan, which says what taking it means. */
function Request({ view, trade }: { view: ExpeditionView; trade: Trade }) {
  const values = {
    name: at(view.seats, trade.cancelledBy ?? trade.from).name,
    group: nameOfGroup(trade.group),
  };
  const isOffer = trade.to === null;
  return (
    <Line icon={TEAM_ICONS.trade}>
      <span className={styles.request}>
        {teamText(isOffer ? 'news.offers' : 'news.asksToCallOff', values)}
      </span>
      {isOffer ? (
        <>
          <Button size="small" tone="gold" onClick={() => openPlan('waves')}>
            {teamText('trade.look')}
          </Button>
          <DeclineOfferButton offer={trade} />
        </>
      ) : (
        <ConsentButtons />
      )}
    </Line>
  );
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
