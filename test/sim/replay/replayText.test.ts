import { expect, test } from 'vitest';
import { MODES } from '../../../sim/match/modes.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { REPLAY } from '../../../sim/replay/format.ts';
import { record, replayOf, startRecording } from '../../../sim/replay/recording.ts';
import { withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { replayText } from '../../../sim/replay/replayText.ts';
import { ruleset } from '../../support/ruleset.ts';
import { armyOf, design } from '../workshop/designs.ts';

const gunner = design('scamp', 'autogun', 'dry-cell', 'charger');

function skirmish() {
  const options = { mode: 'skirmish', difficulty: 'easy', length: 'short', timers: false, seed: '7' };
  const setup = { options, seats: ['"lines":[]', '𠮷\\\u2028'].map((name) => ({ kind: 'human', name })) };
  const match = MODES.skirmish.start(ruleset, setup);
  const recording = startRecording(ruleset, setup, 0);
  const muster = () => {
    const input = { type: 'command', seat: 0, command: { type: 'muster', army: armyOf(gunner, gunner) } };
    expect(match.apply(input)).toBeNull();
    record(recording.tape, match, input);
  };
  return { match, recording, muster };
}

test.each([0, 1, 1000])(
  'after %i musters, short pieces add up to the replay as it was when asked for',
  (count) => {
    const { match, recording, muster } = skirmish();
    for (let done = 0; done < count; done++) muster();
    const whole = formatDocument(REPLAY, withPackedRuleset(replayOf(recording, match), ruleset));
    const making = replayText(recording, match);
    muster();

    const pieces = [...making];
    expect(pieces.join('')).toBe(whole);
    expect(Math.max(...pieces.map(({ length }) => length))).toBeLessThan(40_000);
  },
);
