import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { step } from '../../../sim/battle/step.ts';
import { FrameDecoder, FrameEncoder } from '../../../sim/protocol/frameCodec.ts';
import { ruleset } from '../../support/ruleset.ts';
import { anyDefence } from '../battle/armies.ts';

function framesOf(spec, ticksEach) {
  const battle = createBattle(ruleset, spec);
  const frames = [];
  while (!battle.over) {
    const events = Array.from({ length: ticksEach }).flatMap(() => (step(battle), battle.fields[0].events));
    frames.push(frameOf(battle, 0, events));
  }
  return frames;
}

const overTheWire = (wire) => JSON.parse(JSON.stringify(wire));
const specs = fc.sample(anyDefence, { seed: 11, numRuns: 4 });

test('a decoder rebuilds every frame of a battle from the deltas', () => {
  for (const spec of specs) {
    const [encoder, decoder] = [new FrameEncoder(), new FrameDecoder()];
    const frames = framesOf(spec, 12);
    expect(frames.map((frame) => decoder.decode(overTheWire(encoder.encode(frame))))).toEqual(frames);
  }
});

test('a key frame from a fresh encoder replaces whatever the decoder held', () => {
  const decoder = new FrameDecoder();
  decoder.decode(new FrameEncoder().encode(framesOf(specs[0], 60)[3]));
  const frame = framesOf(specs[1], 60)[5];
  const wire = new FrameEncoder().encode(frame);
  expect([wire.key, decoder.decode(overTheWire(wire))]).toEqual([true, frame]);
});

test('a frame in which nothing changed carries nothing', () => {
  const frame = { ...framesOf(specs[0], 60)[3], events: [] };
  const encoder = new FrameEncoder();
  encoder.encode(frame);
  expect(encoder.encode(frame)).toEqual({
    key: false,
    tick: frame.tick,
    looks: [],
    units: [],
    gone: [],
    events: [],
    rest: {},
  });
});
