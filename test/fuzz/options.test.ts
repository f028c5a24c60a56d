/** The options that choose a kind of Expedition, and then any command in it. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { refusals as netSentences } from '../../content/text/en/net.json';
import { refusals as ruleSentences } from '../../content/text/en/ui.json';
import { atStep } from '../../sim/challenge/steps.ts';
import { drawnTrialOf } from '../../sim/drawing/trial.ts';
import { MODES } from '../../sim/match/modes.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { QUICK } from '../electron/host/support/hosts.ts';
import { BEATEN } from '../sim/drawing/drawings.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, spoil } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';
import { withHouse } from './house.ts';
import { adviceFor, COMMANDS } from './scenes.ts';

const SENTENCES = { ...netSentences, ...ruleSentences };

const KINDS = [
  { ...atStep(8), twists: ruleset.twists.all.slice(0, 2).map(({ id }) => id), scoreToBeat: 4321 },
  { daily: '2027-03-01' },
  { trial: ruleset.trials.all[0].id },
  { drawn: drawnTrialOf(ruleset, BEATEN) },
  { packs: ['no-such'] },
];

const maybeEdits = fc.oneof(fc.constant([]), anyEdits);
/** Null is what a player might really send. */
const anyCommand = fc.option(fc.tuple(fc.noBias(fc.constantFrom(...COMMANDS)), maybeEdits), { freq: 4 });

fuzz(
  'a run on the ladder, a daily or a trial is refused in words, or is played, saved and replayed',
  { cases: 20, meets: ['started', 'done', 'badRequest'] },
  fc.tuple(
    fc.noBias(fc.constantFrom(...KINDS)),
    maybeEdits,
    fc.array(anyCommand, { minLength: 12, maxLength: 12 }),
  ),
  ([kind, edits, commands]) =>
    withHouse(async (house) => {
      const player = house.visitor(true);
      const ask = async (request) => {
        const refusal = await player.ask(JSON.parse(JSON.stringify(request)));
        return refusal ? worded(SENTENCES, refusal) : 'done';
      };
      const options = { ...QUICK, ...spoil(kind, edits) };
      const start = await ask({ type: 'startSolo', name: 'Ada', options, bots: 0 });
      if (start !== 'done') {
        expect(house.rooms.loaded.size).toBe(0);
        return start;
      }
      const endings = ['started'];
      for (const [id, command] of commands.entries()) {
        const spoilt = command && { type: 'command', id: id + 1, command: spoil(...command) };
        endings.push(await ask(spoilt ?? adviceFor(player.client, { id: id + 1 })));
        house.pass(200);
      }
      const { run } = player.client.place.room;
      MODES.expedition.restore(ruleset, JSON.parse(JSON.stringify(run.match.state)));
      expect(verifyReplay(ruleset, run.replaySoFar()).fault).toBeUndefined();
      return endings;
    }),
);
