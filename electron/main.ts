import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { app, dialog } from 'electron';
import { builtInPack } from '../content/builtIn.ts';
import { loadRuleset } from '../content/ruleset.ts';
import { productName, version } from '../package.json';
import { allowHostOption, packOption } from './cli/options.ts';
import { DATA_DIR } from './dataDir.ts';
import { startHost } from './host/host.ts';
import { FolderInUse } from './host/storage/claim.ts';
import { openLog } from './shell/log.ts';
import { installMenu } from './shell/menu.ts';
import { handleQuitting } from './shell/quit.ts';
import { keepAwake } from './shell/sleep.ts';
import { text } from './shell/text.ts';
import { askBeforeLosingPageChanges } from './shell/unsavedPage.ts';
import { bringForward, createWindow } from './shell/window.ts';

const dataDir = resolve(app.commandLine.getSwitchValue('data-dir') || DATA_DIR);
// A packaged app keeps the page's files beside its archive, where they can be served like any others.
const staticDir = app.isPackaged
  ? join(process.resourcesPath, 'renderer')
  : fileURLToPath(new URL('../renderer', import.meta.url));

/** Electron's own `commandLine` keeps only the last of a repeated switch, and takes no value after a space. */
function repeatedSwitches() {
  return new Command()
    .addOption(allowHostOption())
    .addOption(packOption())
    .helpOption(false)
    .allowUnknownOption()
    .allowExcessArguments()
    .exitOverride()
    .parse(process.argv.slice(1), { from: 'user' })
    .opts<{ allowHost?: string[]; pack?: string[] }>();
}

async function start(): Promise<void> {
  // Chromium's profile holds the single-instance lock, so there is one instance for each data folder.
  const profile = join(dataDir, 'window');
  mkdirSync(profile, { recursive: true });
  app.setPath('userData', profile);
  app.setName(productName);
  if (!app.requestSingleInstanceLock()) return app.quit();

  const log = openLog(dataDir);
  log.write(`${productName} ${version}, Electron ${process.versions.electron}, ${process.platform}`);
  process.on('uncaughtExceptionMonitor', (error) => log.write(error.stack ?? error.message));

  await app.whenReady();
  await text.changeLanguage(app.getLocale());
  app.setAboutPanelOptions({ applicationName: productName, applicationVersion: version });
  installMenu(dataDir, log.file);

  const ruleset = loadRuleset([builtInPack]);
  const { allowHost, pack } = repeatedSwitches();
  const host = await startHost({
    ruleset,
    dataDir,
    staticDir,
    hostNames: allowHost,
    packPaths: pack,
    log: log.write,
    onHosting: keepAwake,
  });
  const window = createWindow(host.ownerUrl, log.write);
  handleQuitting(window, host, log.write);
  askBeforeLosingPageChanges(window);
  app.on('second-instance', () => bringForward(window));
  await window.loadURL(host.ownerUrl).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
}

// Awaiting this at the top level would keep Electron from ever getting ready.
start().catch((error: unknown) => {
  const cause =
    error instanceof FolderInUse ? text.t('folderInUse', { folder: error.folder }) : String(error);
  dialog.showErrorBox(text.t('failedToStart'), cause);
  app.exit(1);
});
