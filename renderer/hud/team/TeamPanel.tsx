import { useId } from 'react';
import { at } from '../../../sim/lookup.ts';
import type { MemberView } from '../../../sim/protocol/room.ts';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { watchSeat } from '../../net/client.ts';
import { isRehearsing, useReplayPlayer } from '../../replay/replayPlayer.ts';
import { useRoom } from '../../store/room.ts';
import { formatChange } from '../../text/numbers.ts';
import { together } from '../../text/together.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Meter } from '../../kit/Meter.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tip, Tooltip } from '../../kit/Tooltip.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import { Avatar } from './Avatar.tsx';
import { TEAM_ICONS } from './icons.ts';
import { livesOf } from './lives.ts';
import { linkText } from './MemberTags.tsx';
import { useIsShared } from './members.ts';
import styles from './TeamPanel.module.css';

/** A rehearsal has only the player's own field. */
export function useHasTeam({ seats }: ExpeditionView): boolean {
  const isShared = useIsShared();
  return !useReplayPlayer(isRehearsing) && (isShared || seats.length > 1);
}

/** Every seat at a glance. A press on one shows its board. */
export function TeamPanel({ view, watched }: { view: ExpeditionView; watched: SeatView }) {
  const room = useRoom((state) => (state.room?.shared ? state.room : null));
  const lives = livesOf(view.seats, useSampledFrame());
  return (
    <Panel className={styles.team} aria-label={together('team.title')}>
      {view.seats
        .filter(({ closed }) => !closed)
        .map((seat) => (
          <Teammate
            key={seat.seat}
            seat={seat}
            life={at(lives, seat.seat)}
            member={room?.members.find((member) => member.seat === seat.seat)}
            isYou={seat.seat === view.you}
            isWatched={seat === watched}
            isReady={view.phase === 'prep' && seat.ready}
          />
        ))}
    </Panel>
  );
}

interface TeammateProps {
  seat: SeatView;
  life: number;
  /** None for a bot, and none in a solo run, where there is no link to speak of. */
  member: MemberView | undefined;
  isYou: boolean;
  isWatched: boolean;
  isReady: boolean;
}

function Teammate({ seat, life, member, isYou, isWatched, isReady }: TeammateProps) {
  const { name, maxLife, pendingLoss } = seat;
  const [nameId, lifeId] = [useId(), useId()];
  const link = seat.kind === 'bot' ? together('marks.bot') : member && linkText(member);
  const isAway = member !== undefined && member.state !== 'present';
  const tip = (
    <Tip title={<bdi>{name}</bdi>} aside={link}>
      {isYou ? together('team.own') : together('team.watch', { name })}
    </Tip>
  );
  return (
    <Tooltip side="right" tip={tip}>
      <button
        type="button"
        className={styles.teammate}
        // The name is hidden where the team is a strip of portraits.
        aria-labelledby={`${nameId} ${lifeId}`}
        aria-pressed={isWatched}
        data-seat={seat.seat}
        data-you={isYou || undefined}
        data-away={isAway || undefined}
        onClick={() => watchSeat(seat.seat)}
      >
        <Avatar {...seat}>
          {member?.needsHelp && <Mark kind="help" label={together('marks.needsHelp')} />}
          {isAway && <Mark kind="away" label={linkText(member)} />}
          {!isAway && isReady && <Mark kind="ready" label={together('marks.ready')} />}
        </Avatar>
        <bdi id={nameId} className={styles.name}>
          {name}
        </bdi>
        <small className={styles.link}>{link}</small>
        <Meter
          className={styles.meter}
          label={together('team.life', { name })}
          value={life}
          max={maxLife}
          losing={pendingLoss}
          colour="var(--mint)"
        />
        <b id={lifeId} className={styles.life} data-out={life === 0 || undefined}>
          {life}
          {pendingLoss > 0 && <i>{formatChange(-pendingLoss)}</i>}
        </b>
      </button>
    </Tooltip>
  );
}

const MARK_ICONS = { help: TEAM_ICONS.help, away: ICONS.unplugged, ready: TEAM_ICONS.ready };

function Mark({ kind, label }: { kind: keyof typeof MARK_ICONS; label: string }) {
  return (
    <span role="img" aria-label={label} className={styles.mark} data-kind={kind}>
      <Icon of={MARK_ICONS[kind]} />
    </span>
  );
}
