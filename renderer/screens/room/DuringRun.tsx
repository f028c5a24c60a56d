/** The room's affairs while its run is on: in the menu and at the results. */
import { showIfRefused } from '../../hud/act.ts';
import { closeDialog, openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { ChatButton } from '../../hud/team/ChatButton.tsx';
import { TEAM_ICONS } from '../../hud/team/icons.ts';
import { leads, memberWithId } from '../../hud/team/members.ts';
import { leaveRoom, quitRun } from '../../net/client.ts';
import { lead } from '../../net/together.ts';
import { useRoom } from '../../store/room.ts';
import { together } from '../../text/together.ts';

export function RoomChoices({ hasSeat }: { hasSeat: boolean }) {
  return (
    <>
      <Button icon={TEAM_ICONS.team} onClick={() => openDialog('room')}>
        {together('menu.room')}
      </Button>
      <Button help={hasSeat && together('menu.leaveHelp')} onClick={() => void leaveRoom().then(closeDialog)}>
        {together(hasSeat ? 'menu.leave' : 'menu.stopWatching')}
      </Button>
      {hasSeat && (
        <ConfirmButton onConfirm={() => quitRun().then(closeDialog)}>{together('menu.quit')}</ConfirmButton>
      )}
    </>
  );
}

export function BackToLobby() {
  const room = useRoom((state) => state.room);
  if (!room?.shared) return null;
  const leader = memberWithId(room, room.leader);
  return (
    <>
      <ChatButton />
      {leads(room) ? (
        <Button
          tone="gold"
          size="large"
          onClick={(event) => void showIfRefused(lead({ type: 'backToLobby' }), event.currentTarget)}
        >
          {together('lobby.back')}
        </Button>
      ) : (
        leader && <p>{together('lobby.backWaiting', { name: leader.name })}</p>
      )}
    </>
  );
}
