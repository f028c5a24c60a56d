import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { faults } from '../../content/text/en/replay.json';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { readReplay, type ReplayFault } from '../../sim/replay/reading.ts';
import { readText } from './files.ts';
import { jsonOption } from './options.ts';
import { clearProgress, fill, printJson, showProgress } from './terminal.ts';

export function replayCommand(ownRuleset: () => Ruleset): Command {
  return new Command('replay')
    .summary('play a recording again and check its hashes')
    .description('Plays a recording again without showing it, and checks its hash at every phase.')
    .argument('<file>', 'a replay, from the game or from simulate --record')
    .addOption(jsonOption())
    .action((file: string, options: { json?: boolean }) => check(ownRuleset(), file, options));
}

async function check(ruleset: Ruleset, file: string, { json }: { json?: boolean }): Promise<void> {
  const mistake = ({ code, values }: ReplayFault) => new Error(`${file}: ${fill(faults[code], values)}`);

  const reading = readReplay(await readText(createReadStream(file), file));
  if (!reading.ok) throw mistake(reading.fault);
  const { summary, hash } = reading.replay;
  showProgress('Playing it again');
  const played = verifyReplay(ruleset, reading.replay);
  clearProgress();

  const { mode, seed, outcome, round } = summary;
  const facts = { mode, seed, outcome, round };
  if (json) printJson({ verified: played.ok, hash: played.ok ? hash : null, ...facts });
  else
    console.log(`Seed ${seed}: ${outcome} in round ${round}${played.ok ? `, hash ${hash}, verified` : ''}`);
  if (!played.ok) throw mistake(played.fault);
}
