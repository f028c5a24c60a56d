#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { builtInPack } from '../../content/builtIn.ts';
import { loadRuleset } from '../../content/ruleset.ts';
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

// The bundler moves shared code between files, so only an entry file knows where it lies.
const staticDir = fileURLToPath(new URL('../renderer', import.meta.url));
const mainScript = fileURLToPath(new URL('main.mjs', import.meta.url));
const workerScript = fileURLToPath(new URL('worker.mjs', import.meta.url));

const program = new Command('last-plateau')
  .description(description)
  .version(version)
  .enablePositionalOptions()
  .configureOutput({ outputError: (text) => reportMistake(text.replace(/^error: /, '')) });

// A command loads it when it runs, so that broken content is reported below like any other mistake.
const ownRuleset = () => loadRuleset([builtInPack]);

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

// Whoever reads the output may stop early, as `head` does.
process.stdout.on('error', () => process.exit());

const given = process.argv.slice(2);
const namesNoCommand = given.length === 0 || /^--(?!help$|version$)/.test(given[0] ?? '');
try {
  await program.parseAsync(namesNoCommand ? ['play', ...given] : given, { from: 'user' });
} catch (error) {
  reportMistake(explain(error));
  process.exitCode = 1;
}
