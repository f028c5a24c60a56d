import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import open from 'open';
import type { Ruleset } from '../../content/ruleset.ts';
import { PackLibrary } from '../host/packs/library.ts';
import { hasDisplay } from './findElectron.ts';
import {
  allowHostOption,
  bindOption,
  dataDirOption,
  difficultyOption,
  jsonOption,
  packOption,
  portOption,
  seedText,
  wholeNumber,
} from './options.ts';
import { requirePaths, serve } from './serve.ts';
import { takeOverAt } from './takeOver.ts';
import { printJson } from './terminal.ts';
import { runWindow } from './window.ts';

interface PlayOptions {
  browser?: boolean;
  open: boolean;
  port?: number;
  bind?: string;
  allowHost?: string[];
  dataDir: string;
  pack?: string[];
  round?: number;
  seed: string;
  /** The step. */
  difficulty: number;
  json?: boolean;
}

const IN_BROWSER = { browser: true };

export function playCommand(ownRuleset: () => Ruleset, staticDir: string, mainScript: string): Command {
  return new Command('play')
    .summary('start the game (the default)')
    .description('Starts the game in its own window or, where Electron cannot run, in your browser.')
    .option('--browser', 'use the browser even where Electron can run')
    .option('--no-open', 'only print the address')
    .addOption(portOption('the last one, or else any free one').implies(IN_BROWSER))
    .addOption(bindOption().implies(IN_BROWSER))
    .addOption(allowHostOption())
    .addOption(dataDirOption())
    .addOption(packOption())
    .addOption(
      new Option('--round <number>', 'take over a run that a bot has played up to this round')
        .argParser(wholeNumber(1, 99))
        .implies(IN_BROWSER),
    )
    .option('--seed <text>', 'the seed of that run', seedText, '1')
    .addOption(difficultyOption())
    .addOption(jsonOption().implies(IN_BROWSER))
    .action(async (options: PlayOptions) => {
      await requirePaths(options.pack);
      const download = new AbortController();
      if (options.open && !options.browser) {
        const obstacle = await runWindow(mainScript, options, { signal: download.signal });
        if (obstacle === null) return;
        console.error(`${obstacle}, so the game is served to a browser.`);
      }
      await playInBrowser(ownRuleset(), staticDir, options).catch((error: unknown) => {
        download.abort();
        throw error;
      });
    });
}

async function playInBrowser(ruleset: Ruleset, staticDir: string, options: PlayOptions): Promise<void> {
  const { round, seed, difficulty } = options;
  // A bug report recognises a folder in the log only by its root.
  const dataDir = resolve(options.dataDir);
  const begun =
    round === undefined
      ? undefined
      : takeOverAt(await withPacks(ruleset, dataDir, options.pack), round, seed, difficulty);
  const { url, ownerUrl, port } = await serve({
    ruleset,
    port: options.port,
    bind: options.bind,
    hostNames: options.allowHost,
    packPaths: options.pack,
    dedicated: false,
    dataDir,
    staticDir,
    ...begun,
  });
  if (options.json) printJson({ url, ownerUrl, port });
  else console.log(`Last Plateau is running at ${ownerUrl}\nPress Ctrl+C to stop it.`);
  if (options.open && hasDisplay()) {
    await open(ownerUrl).catch(() => console.error('No browser was found: open that address yourself.'));
  }
}

/** As the host will make it, from the data folder too for what they need. */
async function withPacks(ruleset: Ruleset, dataDir: string, paths: string[] = []): Promise<Ruleset> {
  const packs = new PackLibrary(ruleset, dataDir, paths);
  await packs.scan();
  const reading = packs.rulesetWith(packs.onByDefault);
  return reading.ok ? reading.data : ruleset;
}
