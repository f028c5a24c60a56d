import { ui } from '../../text/ui.ts';
import { openDialog, type DialogId } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { memoised } from '../../kit/memoised.tsx';
import { ChatButton } from '../team/ChatButton.tsx';
import { PackMark } from './PackMark.tsx';
import styles from './RunButtons.module.css';

/** The briefing and the menu, in the same corner all through a run. */
export const RunButtons = memoised(function RunButtons() {
  return (
    <span className={styles.buttons}>
      <ChatButton />
      <Button
        tone="quiet"
        icon={ICONS.briefing}
        shortcut="briefing"
        aria-label={ui('briefing.title')}
        onClick={() => openDialog('briefing')}
      />
      <MenuButton menu="menu" />
    </span>
  );
});

export function MenuButton({ menu }: { menu: DialogId }) {
  return (
    <>
      <PackMark />
      <Button
        tone="quiet"
        icon={ICONS.menu}
        shortcut="back"
        padShortcut="menu"
        aria-label={ui('menu.title')}
        onClick={() => openDialog(menu)}
      />
    </>
  );
}
