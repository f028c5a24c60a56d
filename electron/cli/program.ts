import { Command } from 'commander';
import type { Pack } from '../../content/pack.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import { description, version } from '../../package.json';
import { balanceCommand } from './balance.ts';
import { benchCommand } from './bench.ts';
import { contentCommand } from './content.ts';
import { hostCommand } from './host.ts';
import { packCommand } from './pack.ts';
import { playCommand } from './play.ts';
import { probeCommand } from './probe.ts';
import { replayCommand } from './replay.ts';
import { simulateCommand } from './simulate.ts';
import { skirmishCommand } from './skirmish.ts';
import { explain, reportMistake } from './terminal.ts';
import { trialsCommand } from './trials.ts';

/** Where the other parts of the built game lie. */
interface BuiltFiles {
  staticDir: string;
  mainScript: string;
  workerScript: string;
}

/** A command calls `ownRuleset` when it runs, so that broken content is reported like any other mistake. */
export function createProgram(
  builtInPack: Pack,
  ownRuleset: () => Ruleset,
  { staticDir, mainScript, workerScript }: BuiltFiles,
): Command {
  const program = new Command('last-plateau')
    .description(description)
    .version(version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text) => reportMistake(text.replace(/^error: /, '')) });

  for (const command of [
    playCommand(ownRuleset, staticDir, mainScript),
    hostCommand(ownRuleset, staticDir),
    simulateCommand(ownRuleset, workerScript),
    skirmishCommand(ownRuleset),
    trialsCommand(ownRuleset),
    replayCommand(ownRuleset),
    contentCommand(builtInPack),
    packCommand(ownRuleset),
    probeCommand(ownRuleset),
    balanceCommand(ownRuleset, workerScript),
    benchCommand(ownRuleset),
  ]) {
    program.addCommand(command.copyInheritedSettings(program));
    for (const inner of command.commands) inner.copyInheritedSettings(program);
  }
  return program;
}

/** A mistake is reported in one line, and sets the exit code. */
export async function runProgram(program: Command, given: string[]): Promise<void> {
  const namesNoCommand = given.length === 0 || /^--(?!help$|version$)/.test(given[0] ?? '');
  try {
    await program.parseAsync(namesNoCommand ? ['play', ...given] : given, { from: 'user' });
  } catch (error) {
    reportMistake(explain(error));
    process.exitCode = 1;
  }
}
