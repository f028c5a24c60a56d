import { Button } from '../../kit/Button.tsx';
import { askForHelp } from '../../net/together.ts';
import { useRoom } from '../../store/room.ts';
import { together } from '../../text/together.ts';
import { showIfRefused } from '../act.ts';
import { TEAM_ICONS } from './icons.ts';
import { memberWithId, useIsShared } from './members.ts';
import { PingButton } from './PingButton.tsx';

/** Ping and Help, where other people can hear them. They never fold away with the team. */
export function TeamCalls() {
  const needsHelp = useRoom(({ room }) => (room && memberWithId(room, room.you)?.needsHelp) ?? false);
  if (!useIsShared()) return null;
  return (
    <>
      <PingButton />
      <Button
        size="small"
        icon={TEAM_ICONS.help}
        aria-pressed={needsHelp}
        help={together('team.helpTip')}
        onClick={(event) => void showIfRefused(askForHelp(!needsHelp), event.currentTarget)}
      >
        {together('team.help')}
      </Button>
    </>
  );
}
