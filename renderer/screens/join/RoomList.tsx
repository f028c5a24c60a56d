import type { FoundRoom } from '../../../sim/protocol/room.ts';
import { Button } from '../../kit/Button.tsx';
import { Empty } from '../../kit/Empty.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { useRoom } from '../../store/room.ts';
import { t } from '../../text/i18n.ts';
import { withPacks } from '../../text/packMark.ts';
import { skirmish } from '../../text/skirmish.ts';
import { together } from '../../text/together.ts';
import styles from './Join.module.css';
import type { Attempt } from './useJoining.tsx';
import { stepOf } from '../../../sim/challenge/steps.ts';
import { stepName } from '../../text/challenges.ts';

interface RoomListProps {
  isBusy: boolean;
  onJoin: (attempt: Attempt) => void;
}

export function RoomList(props: RoomListProps) {
  const found = useRoom((state) => state.found);
  const title = together('join.found');
  return (
    <Panel className={styles.found} heading={title} aria-label={title} aside={together('join.searching')}>
      {found.length === 0 && <Empty icon={ICONS.look} text={t('net:noRoomsFound')} />}
      <ul className={styles.list}>
        {found.map((room) => (
          <Room key={`${room.origin} ${room.code}`} room={room} {...props} />
        ))}
      </ul>
    </Panel>
  );
}

/** A locked or full room can still be tried: one who has a seat in it gets it back, and others watch. */
function Room({ room, isBusy, onJoin }: RoomListProps & { room: FoundRoom }) {
  const { round, freeSeats } = room;
  const difficulty = room.mode === 'skirmish' ? skirmish('title') : stepName(stepOf(room));
  return (
    <li className={styles.room}>
      <b className={styles.code}>{room.code}</b>
      <span className={styles.about}>
        <b>{together('join.roomOf', { name: room.leader })}</b>
        <small>
          {room.stage === 'lobby'
            ? together('join.inLobby', { count: freeSeats, difficulty })
            : together('join.inMatch', { round, difficulty })}
        </small>
        {room.packs && <small>{withPacks(room.packs)}</small>}
      </span>
      {room.needsHelp && <Tag tone="red">{together('marks.needsHelp')}</Tag>}
      {!room.compatible && <Tag tone="red">{together('join.otherVersion')}</Tag>}
      {(room.locked || room.hasPasscode) && (
        <Tag>
          <Icon of={room.locked ? TEAM_ICONS.locked : TEAM_ICONS.passcode} />
          {together(room.locked ? 'invite.locked' : 'invite.passcode')}
        </Tag>
      )}
      {freeSeats > 0 && (
        <Button disabled={isBusy} onClick={() => onJoin({ where: room, spectate: true })}>
          {together('join.watch')}
        </Button>
      )}
      <Button tone="gold" disabled={isBusy} onClick={() => onJoin({ where: room, spectate: false })}>
        {together('join.join')}
      </Button>
    </li>
  );
}
