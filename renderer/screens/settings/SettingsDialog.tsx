import { Tabs } from '@base-ui/react/tabs';
import { usePauseWhile } from '../../hud/battle/usePauseWhile.ts';
import { closeDialog, openDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { loadedLater } from '../../kit/loadedLater.tsx';
import { settingsText } from '../../text/settings.ts';
import { Credits } from './Credits.tsx';
import { KeyBindings } from './KeyBindings.tsx';
import { DisplayPage, GamePage, SoundPage } from './pages.tsx';
import styles from './Settings.module.css';

const PadBindings = loadedLater(async () => (await import('./PadBindings.tsx')).PadBindings);

const PAGES = [
  { id: 'game', icon: ICONS.machine, Page: GamePage },
  { id: 'display', icon: ICONS.look, Page: DisplayPage },
  { id: 'sound', icon: ICONS.sound, Page: SoundPage },
  { id: 'keys', icon: ICONS.keyboard, Page: KeyBindings },
  { id: 'gamepad', icon: ICONS.gamepad, Page: PadBindings },
  { id: 'credits', icon: ICONS.title, Page: Credits },
] as const;

export function SettingsButton() {
  return <Button onClick={() => openDialog('settings')}>{settingsText('title')}</Button>;
}

export function SettingsDialog() {
  usePauseWhile(true);
  return (
    <Dialog title={settingsText('title')} onClose={closeDialog}>
      <Tabs.Root className={styles.settings} defaultValue="game" orientation="vertical">
        <Tabs.List className={styles.tabs} activateOnFocus>
          {PAGES.map(({ id, icon }) => (
            <Tabs.Tab key={id} className={styles.tab} value={id}>
              <Icon of={icon} />
              {settingsText(`pages.${id}`)}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {PAGES.map(({ id, Page }) => (
          <Tabs.Panel key={id} className={styles.page} value={id}>
            <Page />
          </Tabs.Panel>
        ))}
      </Tabs.Root>
    </Dialog>
  );
}
