import { createReadStream } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Command } from 'commander';
import type { Ruleset } from '../../content/ruleset.ts';
import { faults } from '../../content/text/en/replay.json';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { readReplay, type ReplayFault } from '../../sim/replay/reading.ts';
import { rulesetOf } from '../../sim/replay/replayRuleset.ts';
import { Rulesets } from '../host/storage/rulesets.ts';
import { readText } from './files.ts';
import { dataDirOption, jsonOption } from './options.ts';
import { clearProgress, fill, printJson, showProgress } from './terminal.ts';

interface ReplayOptions {
  dataDir: string;
  json?: boolean;
}

export function replayCommand(ownRuleset: () => Ruleset): Command {
  return new Command('replay')
    .summary('play a recording again and check its results')
    .description('Plays a recording again under its own ruleset without showing it, and checks its results.')
    .argument('<file>', 'a replay, from the game or from simulate --record')
    .addOption(dataDirOption())
    .addOption(jsonOption())
    .action((file: string, options: ReplayOptions) => check(ownRuleset(), file, options));
}

async function check(own: Ruleset, file: string, { dataDir, json }: ReplayOptions): Promise<void> {
  const mistake = ({ code, values }: ReplayFault) => new Error(`${file}: ${fill(faults[code], values)}`);

  const reading = readReplay(await readText(createReadStream(file), file));
  if (!reading.ok) throw mistake(reading.fault);
  const { summary, hash } = reading.replay;
  showProgress('Playing it again');
  const found = await rulesetOf(reading.replay, (id) => findRuleset(own, id, dataDir, file));
  const played = found.ok ? verifyReplay(found.ruleset, reading.replay) : found;
  clearProgress();

  const { mode, seed, outcome, round } = summary;
  const facts = { mode, seed, outcome, round };
  if (json) printJson({ verified: played.ok, hash: played.ok ? hash : null, ...facts });
  else
    console.log(`Seed ${seed}: ${outcome} in round ${round}${played.ok ? `, hash ${hash}, verified` : ''}`);
  if (!played.ok) throw mistake(played.fault);
}

/** A file in `replays/` of any data folder has its ruleset in that folder. */
async function findRuleset(own: Ruleset, id: string, dataDir: string, file: string) {
  const beside = await new Rulesets(resolve(dirname(file), '..'), own).find(id);
  return beside.ok || beside.refusal.code !== 'rulesetMissing' ? beside : new Rulesets(dataDir, own).find(id);
}
