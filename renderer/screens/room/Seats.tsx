import type { ReactNode } from 'react';
import type { LeaderRequest } from '../../../sim/protocol/messages.ts';
import type { MemberView, RoomSeat, RoomView } from '../../../sim/protocol/room.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { showIfRefused } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { Avatar } from '../../hud/team/Avatar.tsx';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { leads, memberWithId } from '../../hud/team/members.ts';
import { MemberTags } from '../../hud/team/MemberTags.tsx';
import { lead, rename, sit } from '../../net/together.ts';
import { changeSettings } from '../../store/settings.ts';
import { together } from '../../text/together.ts';
import styles from './Seats.module.css';
import { SharedInput } from './SharedInput.tsx';
import { useMatch } from '../../store/match.ts';

const asks = (request: () => Promise<Answer>) => (event: { currentTarget: Element }) =>
  void showIfRefused(request(), event.currentTarget);
const orders = (order: LeaderRequest) => asks(() => lead(order));

const spectatorsOf = (room: RoomView) => room.members.filter(({ seat }) => seat === null);

/** Who is in the room, with what this member may do about each: in the lobby, and during a run. */
export function Seats({ room }: { room: RoomView }) {
  const spectators = spectatorsOf(room);
  return (
    <Panel className={styles.seats} heading={together('seats.title')} aria-label={together('seats.title')}>
      <ul>
        {room.seats.map((taker, seat) => (
          <Seat key={seat} room={room} seat={seat} taker={taker} />
        ))}
      </ul>
      {spectators.length > 0 && <h3>{together('seats.spectators')}</h3>}
      <ul>
        {spectators.map((member) => (
          <Member key={member.id} room={room} member={member} />
        ))}
      </ul>
    </Panel>
  );
}

function Seat({ room, seat, taker }: { room: RoomView; seat: number; taker: RoomSeat }) {
  if (taker.kind === 'open') return room.stage === 'lobby' && <OpenSeat room={room} seat={seat} />;
  if (taker.kind === 'bot') return <BotSeat room={room} seat={seat} name={taker.name} />;
  const member = memberWithId(room, taker.member);
  return member && <Member room={room} member={member} />;
}

/** A button that asks again goes first: it changes width, and would move those before it from under a press. */
function Row({ avatar, about, children }: { avatar: ReactNode; about: ReactNode; children: ReactNode }) {
  return (
    <li className={styles.row}>
      {avatar}
      <span className={styles.about}>{about}</span>
      <span className={styles.actions}>{children}</span>
    </li>
  );
}

function OpenSeat({ room, seat }: { room: RoomView; seat: number }) {
  return (
    <Row avatar={<span className={styles.vacancy} />} about={<i>{together('seats.open')}</i>}>
      <Button onClick={asks(() => sit(seat))}>{together('seats.sit')}</Button>
      {leads(room) && (
        <Button icon={TEAM_ICONS.bot} onClick={orders({ type: 'addBot', seat })}>
          {together('seats.addBot')}
        </Button>
      )}
    </Row>
  );
}

function BotSeat({ room, seat, name }: { room: RoomView; seat: number; name: string }) {
  const close = { type: 'closeSeat', seat } as const;
  const holdsLastLife = useMatch(
    ({ view }) => view?.seats.every((other) => other.seat === seat || other.life === 0) ?? false,
  );
  const about = (
    <>
      <bdi>{name}</bdi>
      <Tag>{together('marks.bot')}</Tag>
    </>
  );
  return (
    <Row avatar={<Avatar seat={seat} kind="bot" />} about={about}>
      {leads(room) && room.stage === 'lobby' && (
        <Button onClick={orders(close)}>{together('seats.removeBot')}</Button>
      )}
      {leads(room) && room.stage === 'match' && (
        <>
          <ConfirmButton onConfirm={(pressed) => showIfRefused(lead(close), pressed)}>
            {together(holdsLastLife ? 'seats.closeAndLose' : 'seats.close')}
          </ConfirmButton>
          {spectatorsOf(room).map((member) => (
            <Button key={member.id} onClick={orders({ type: 'handSeat', seat, member: member.id })}>
              <bdi>{together('seats.handTo', { name: member.name })}</bdi>
            </Button>
          ))}
        </>
      )}
    </Row>
  );
}

async function renameAndKeep(name: string): Promise<Answer> {
  const refusal = await rename(name);
  if (!refusal) changeSettings({ name });
  return refusal;
}

function Member({ room, member }: { room: RoomView; member: MemberView }) {
  const { id, name, seat } = member;
  const isYou = id === room.you;
  const mayChange = isYou && room.stage === 'lobby';
  const mayManage = leads(room) && !isYou;
  const about = (
    <>
      {mayChange ? (
        <SharedInput aria-label={together('yourName')} value={name} onCommit={renameAndKeep} />
      ) : (
        <bdi>{name}</bdi>
      )}
      <MemberTags room={room} member={member} />
    </>
  );
  return (
    <Row avatar={<Avatar seat={seat} kind="human" />} about={about}>
      {mayChange && seat !== null && (
        <Button onClick={asks(() => sit(null))}>{together('seats.stand')}</Button>
      )}
      {mayManage && (
        <ConfirmButton onConfirm={(pressed) => showIfRefused(lead({ type: 'kick', member: id }), pressed)}>
          {together('seats.kick')}
        </ConfirmButton>
      )}
      {mayManage && seat !== null && (
        <Button
          icon={TEAM_ICONS.leader}
          aria-label={together('seats.promote')}
          onClick={orders({ type: 'promote', member: id })}
        />
      )}
    </Row>
  );
}
