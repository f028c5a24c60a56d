import { Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { text } from './text.ts';

const SEPARATOR: Item = { type: 'separator' };

export function installMenu(dataDir: string, logFile: string): void {
  const label = (key: string) => text.t(`menu.${key}`);
  const native = (role: NonNullable<Item['role']>): Item => ({ role, label: label(role) });
  const opening = (key: string, path: string): Item => ({
    label: label(key),
    click: () => void shell.openPath(path),
  });
  const onMac = (item: Item) => (process.platform === 'darwin' ? [item] : []);

  const template: Item[] = [
    {
      label: label('game'),
      submenu: [
        native('about'),
        SEPARATOR,
        opening('openDataFolder', dataDir),
        opening('openLog', logFile),
        SEPARATOR,
        ...onMac(native('hide')),
        native('quit'),
      ],
    },
    // macOS gives a text field its shortcuts only through a menu.
    ...onMac({
      label: label('edit'),
      submenu: (['undo', 'cut', 'copy', 'paste', 'selectAll'] as const).map(native),
    }),
    {
      label: label('view'),
      submenu: [native('togglefullscreen'), native('minimize'), SEPARATOR, native('reload')],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
