import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { ChatButton } from '../../hud/team/ChatButton.tsx';
import { useIsShared } from '../../hud/team/members.ts';
import { MenuButton } from '../../hud/top/RunButtons.tsx';
import { quitRun } from '../../net/client.ts';
import { useMatch } from '../../store/match.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { RoomChoices } from '../room/DuringRun.tsx';
import { MenuChoices } from '../menu/MenuChoices.tsx';

export function MenuButtons() {
  return (
    <>
      <ChatButton />
      <MenuButton menu="skirmishMenu" />
    </>
  );
}

export function SkirmishMenu() {
  const hasSeat = useMatch((match) => match.skirmish?.you !== null);
  return (
    <Dialog title={ui('menu.title')} onClose={closeDialog}>
      <MenuChoices>
        {useIsShared() ? (
          <RoomChoices hasSeat={hasSeat} />
        ) : (
          <Button onClick={() => void quitRun().then(closeDialog)}>{skirmish('menu.leave')}</Button>
        )}
      </MenuChoices>
    </Dialog>
  );
}
