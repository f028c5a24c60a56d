import fc from 'fast-check';
import { expect } from 'vitest';
import { faults } from '../../content/text/en/replay.json';
import { skirmishMode } from '../../sim/match/skirmish.ts';
import { formatDocument } from '../../sim/stored/documents.ts';
import { fileNameOf, REPLAY } from '../../sim/replay/format.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { ReplaySeeker } from '../../sim/replay/replaySeeker.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { record, replayOf, startRecording } from '../../sim/replay/recording.ts';
import { builtInArmy } from '../../sim/workshop/army.ts';
import { OPTIONS } from '../electron/host/support/client.ts';
import { recorded, resealed } from '../sim/replay/recordings.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyEdits, anyHarm, damage, spoil } from './damage.ts';
import { fuzz, worded } from './fuzz.ts';

/** It is broken off two seconds into its fight. */
function skirmishReplay() {
  const seats = ['human', 'bot'].map((kind) => ({ name: kind, kind }));
  const setup = { options: { ...OPTIONS, mode: 'skirmish', unitCap: 2, costCap: 9000 }, seats };
  const recording = startRecording(ruleset, setup, 0);
  const match = skirmishMode.start(ruleset, setup);
  const army = { name: 'Pair', units: builtInArmy(ruleset.armies.all[0]).units.slice(0, 2) };
  for (const input of [
    { type: 'command', seat: 0, command: { type: 'muster', army } },
    { type: 'handOver', seat: 0, kind: 'bot', name: 'Cog' },
  ]) {
    expect(match.apply(input)).toBeNull();
    record(recording.tape, match, input);
  }
  while (recording.tape.ticks < 60) {
    match.advance();
    record(recording.tape, match);
  }
  return replayOf(recording, match);
}

const REPLAYS = [recorded({ bot: 'random', untilRound: 2 }).replay, skirmishReplay()];
const anyReplay = fc.nat(REPLAYS.length - 1);

/** What opens can be kept under a plain name, and what plays can be shown at any moment. */
function endingOf(text) {
  const reading = readReplay(text);
  if (!reading.ok) return worded(faults, reading.fault);
  expect(fileNameOf(reading.replay)).toMatch(/^\w[\w-]{0,200}\.replay\.json$/);
  const played = verifyReplay(ruleset, reading.replay);
  if (!played.ok) return worded(faults, played.fault);
  const seeker = new ReplaySeeker(played.battleList);
  for (const battleIndex of played.battleList.battles.keys()) {
    seeker.seek({ battleIndex, tick: 90, watching: 0, isJump: true });
    expect(seeker.frame({ kind: 'fighter', unit: 1 }).wire.key).toBe(true);
  }
  return 'played';
}

fuzz(
  'a damaged replay is refused in words, or is still the same replay',
  { cases: 100, meets: ['foreign', 'broken', 'damaged', 'edited'] },
  fc.tuple(anyReplay, anyHarm),
  ([which, harm]) => {
    const text = String(damage(formatDocument(REPLAY, REPLAYS[which]), harm));
    const reading = readReplay(text);
    if (reading.ok) expect(reading.replay).toEqual(REPLAYS[which]);
    return reading.ok ? 'same' : worded(faults, reading.fault);
  },
);

fuzz(
  'one that was changed and sealed again plays to its end, or is refused in words',
  { cases: 40, meets: ['played', 'damaged', 'diverged'] },
  fc.tuple(anyReplay, anyEdits),
  ([which, edits]) => {
    const forged = { ...spoil(REPLAYS[which], edits) };
    return endingOf(formatDocument(REPLAY, resealed(forged)));
  },
);
