import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { step } from '../../../sim/battle/step.ts';
import { FrameDecoder } from '../../../sim/protocol/frameCodec.ts';
import { FrameEncoder } from '../../../sim/protocol/frameEncoder.ts';
import { ruleset } from '../../support/ruleset.ts';
import { anyDefence } from '../battle/armies.ts';

/** Gives those ticks' events. */
const play = (battle, ticks) =>
  Array.from({ length: ticks }).flatMap(() => (step(battle), battle.fields[0].events));

function battleAt(spec, tick) {
  const battle = createBattle(ruleset, spec);
  play(battle, tick);
  return battle;
}

const overTheWire = (wire) => JSON.parse(JSON.stringify(wire));
const specs = fc.sample(anyDefence, { seed: 11, numRuns: 4 });

test('a decoder rebuilds every frame of a battle from the deltas', () => {
  for (const spec of specs) {
    const [encoder, decoder] = [new FrameEncoder(), new FrameDecoder()];
    const battle = createBattle(ruleset, spec);
    while (!battle.over) {
      const events = play(battle, 12);
      expect(decoder.decode(overTheWire(encoder.encode(battle, 0, events)))).toEqual(
        frameOf(battle, 0, events),
      );
    }
  }
});

test('a key frame from a fresh encoder replaces whatever the decoder held', () => {
  const decoder = new FrameDecoder();
  decoder.decode(new FrameEncoder().encode(battleAt(specs[0], 240), 0, []));
  const battle = battleAt(specs[1], 360);
  const wire = new FrameEncoder().encode(battle, 0, []);
  expect([wire.key, decoder.decode(overTheWire(wire))]).toEqual([true, frameOf(battle, 0, [])]);
});

test('a frame in which nothing changed carries nothing', () => {
  const battle = battleAt(specs[0], 240);
  const encoder = new FrameEncoder();
  encoder.encode(battle, 0, []);
  expect(encoder.encode(battle, 0, [])).toEqual({
    key: false,
    tick: battle.tick,
    looks: [],
    units: [],
    gone: [],
    events: [],
    rest: {},
  });
});
