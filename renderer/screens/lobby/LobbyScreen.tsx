import type { RoomView } from '../../../sim/protocol/room.ts';
import { showIfRefused } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { Chat } from '../../hud/team/Chat.tsx';
import { leads, memberWithId } from '../../hud/team/members.ts';
import { leaveRoom } from '../../net/client.ts';
import { lead, setLobbyReady } from '../../net/together.ts';
import { together } from '../../text/together.ts';
import { ui } from '../../text/ui.ts';
import { Screen } from '../Screen.tsx';
import { Invite } from '../room/Invite.tsx';
import styles from '../room/Room.module.css';
import { RunOptions } from './RunOptions.tsx';
import { Seats } from '../room/Seats.tsx';

export function LobbyScreen({ room }: { room: RoomView }) {
  const footer = (
    <>
      <Button onClick={() => void leaveRoom()}>{together('lobby.leave')}</Button>
      <Proceed room={room} />
    </>
  );
  return (
    <Screen title={together('lobby.title')} lead={leadOf(room)} footer={footer}>
      <div className={styles.lobby} data-follower={!leads(room) || undefined}>
        <div className={styles.column}>
          <Invite room={room} />
        </div>
        <div className={styles.column}>
          <Seats room={room} />
        </div>
        <div className={styles.column}>
          <RunOptions room={room} />
        </div>
        <Chat className={styles.chat} />
      </div>
    </Screen>
  );
}

function leadOf(room: RoomView): string {
  const leader = memberWithId(room, room.leader);
  if (!leader) return together('lobby.noLeader');
  return leads(room) ? together('lobby.leads') : together('lobby.follows', { name: leader.name });
}

function Proceed({ room }: { room: RoomView }) {
  const you = memberWithId(room, room.you);
  if (!you || you.seat === null) return null;
  if (leads(room))
    return (
      <Button
        tone="gold"
        size="large"
        muted={room.members.some((member) => member !== you && member.seat !== null && !member.ready)}
        onClick={(event) => void showIfRefused(lead({ type: 'start' }), event.currentTarget)}
      >
        {ui('newRun.start')}
      </Button>
    );
  return (
    <Button
      tone={you.ready ? 'plain' : 'gold'}
      size="large"
      onClick={(event) => void showIfRefused(setLobbyReady(!you.ready), event.currentTarget)}
    >
      {ui(you.ready ? 'ready.cancel' : 'ready.label')}
    </Button>
  );
}
