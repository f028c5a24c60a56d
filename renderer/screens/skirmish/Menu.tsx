import { usePauseWhile } from '../../hud/battle/usePauseWhile.ts';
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
import { CodexButton } from '../codex/CodexButton.tsx';
import { RoomChoices } from '../room/DuringRun.tsx';
import styles from '../menu/MenuDialog.module.css';
import { SettingsButton } from '../settings/SettingsDialog.tsx';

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
  usePauseWhile(true);
  return (
    <Dialog title={ui('menu.title')} onClose={closeDialog}>
      <div className={styles.run}>
        <Button tone="gold" size="large" onClick={closeDialog}>
          {ui('menu.resume')}
        </Button>
        <CodexButton />
        <SettingsButton />
        {useIsShared() ? (
          <RoomChoices hasSeat={hasSeat} />
        ) : (
          <Button onClick={() => void quitRun().then(closeDialog)}>{skirmish('menu.leave')}</Button>
        )}
      </div>
    </Dialog>
  );
}
