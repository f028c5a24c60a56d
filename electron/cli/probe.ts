import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { readText } from './files.ts';
import { jsonOption } from './options.ts';
import { answersTo, parsePlateau } from './probeAnswers.ts';
import { printJson } from './terminal.ts';

const EXAMPLE = `
x runs along a row and z down the rows, both from 0.

Example:
  $ echo '0 3 10 3' | last-plateau probe my-map.json`;

export function probeCommand(ownRuleset: () => Ruleset): Command {
  return new Command('probe')
    .summary('try paths and sight on a map')
    .description(
      'Answers each line "x z x z" of standard input: the steps on foot, and whether there is sight.',
    )
    .argument('<map>', 'a JSON file with "rows" of . o # ^, spaces and terrain letters, up to 64 by 64')
    .addOption(jsonOption())
    .addHelpText('after', EXAMPLE)
    .action((file: string, options: { json?: boolean }) => probe(ownRuleset(), file, options));
}

async function probe(ruleset: Ruleset, file: string, { json }: { json?: boolean }): Promise<void> {
  const plateau = parsePlateau(ruleset, await readText(createReadStream(file), file), file);
  if (process.stdin.isTTY)
    console.error('Type lines of x z x z, then Ctrl+D (on Windows, Ctrl+Z and Enter).');
  const answers = answersTo(await readText(process.stdin, 'standard input'), plateau);
  if (json) return printJson(answers);
  for (const { steps, sight } of answers) {
    const way = steps === null ? 'no way' : `${steps} ${steps === 1 ? 'step' : 'steps'}`;
    console.log(`${way}, ${sight ? 'in sight' : 'out of sight'}`);
  }
}
