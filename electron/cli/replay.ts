import { createReadStream } from 'node:fs';
import { Command } from 'commander';
import { faults } from '../../content/text/en/replay.json';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { readText } from './files.ts';
import { jsonOption } from './options.ts';
import { clearProgress, fill, printJson, showProgress } from './terminal.ts';

export function replayCommand(): Command {
  return new Command('replay')
    .summary('play a recording again and check its hashes')
    .description('Plays a recording again without showing it, and checks its hash at every phase.')
    .argument('<file>', 'a replay, from the game or from simulate --record')
    .addOption(jsonOption())
    .action(check);
}

async function check(file: string, { json }: { json?: boolean }): Promise<void> {
  const { readReplay } = await import('../../sim/replay/reading.ts');
  const { verifyReplay } = await import('../../sim/replay/playback.ts');
  const mistake = ({ code, values }: ReplayFault) => new Error(`${file}: ${fill(faults[code], values)}`);

  const reading = readReplay(await readText(createReadStream(file), file));
  if (!reading.ok) throw mistake(reading.fault);
  const { summary, hash } = reading.replay;
  showProgress('Playing it again');
  const played = verifyReplay(reading.replay);
  clearProgress();

  const { mode, seed, outcome, round } = summary;
  const facts = { mode, seed, outcome, round };
  if (json) printJson({ verified: played.ok, hash: played.ok ? hash : null, ...facts });
  else
    console.log(`Seed ${seed}: ${outcome} in round ${round}${played.ok ? `, hash ${hash}, verified` : ''}`);
  if (!played.ok) throw mistake(played.fault);
}
