import fc from 'fast-check';
import { expect } from 'vitest';
import { createBattle } from '../../sim/battle/create.ts';
import { brokenInvariants } from '../../sim/battle/invariants.ts';
import { outcomeOf } from '../../sim/battle/outcome/buildOutcome.ts';
import { step } from '../../sim/battle/step.ts';
import { frameOf } from '../../sim/battle/view/buildFrame.ts';
import { enemyKit, recruitKit } from '../../sim/blueprint/catalogue.ts';
import { FrameDecoder } from '../../sim/protocol/frameCodec.ts';
import { FrameEncoder } from '../../sim/protocol/frameEncoder.ts';
import { createStream } from '../../sim/random.ts';
import { fieldSpec } from '../sim/battle/arena.ts';
import { fuzz } from './fuzz.ts';
import { drawHostileContent } from './hostileContent.ts';

const TICKS = Number(process.env.FUZZ_TICKS ?? 45);
const MOST_FRAME_BYTES = 1_000_000;

const DEFENCE = ['...........', '..#..1.....', 'B...2..o..G', '.....3.....', '..^.......G'];
const SKIRMISH = ['....o..o....', '...1....a...', '.#..2..b..#.', '...3....c...', '............'];

/** JSON would write null for what is not finite. */
function jsonOf(value) {
  return JSON.stringify(value, (key, member) => {
    if (typeof member === 'number' && !Number.isFinite(member)) throw new Error(`${key} is ${member}`);
    return member;
  });
}

/** As a host and its guest would. */
function play(ruleset, field) {
  const battle = createBattle(ruleset, { seed: 'fuzz', limit: TICKS, fields: [field] });
  const [encoder, decoder] = [new FrameEncoder(), new FrameDecoder()];
  const events = [];
  while (!battle.over) {
    step(battle);
    events.push(...battle.fields[0].events);
    if (battle.tick % 15 !== 0 && !battle.over) continue;
    expect(brokenInvariants(battle)).toEqual([]);
    const frame = frameOf(battle, 0, []);
    const sent = jsonOf(encoder.encode(battle, 0, events.splice(0)));
    expect(sent.length).toBeLessThan(MOST_FRAME_BYTES);
    expect(jsonOf(decoder.decode(JSON.parse(sent)).units)).toBe(jsonOf(frame.units));
  }
  jsonOf(outcomeOf(battle));
  return battle.fields[0];
}

const endingOf = ({ teams }) => (teams[0].units.length > 100 ? 'swarmed' : 'played');

function machinesOf({ ruleset, recruits }, symbols) {
  const kitAt = (index) => recruitKit(ruleset, recruits[index % recruits.length].id, 2);
  return Object.fromEntries(symbols.split('').map((symbol, index) => [symbol, kitAt(index)]));
}

const anySeed = fc.noBias(fc.nat());

fuzz(
  'a defence under any content that the schemas take ends, lawful and in frames that can be sent',
  { cases: 6, meets: ['played'] },
  anySeed,
  (seed) => {
    const content = drawHostileContent(createStream(seed, 'content'));
    const enemies = Array.from({ length: 8 }, (_, index) => ({
      kit: enemyKit(content.ruleset, content.enemies[index % content.enemies.length].id),
      second: index / 8,
      gate: index % 2,
    }));
    return endingOf(
      play(content.ruleset, fieldSpec(DEFENCE, { machines: machinesOf(content, '123'), enemies })),
    );
  },
);

fuzz('so does a Skirmish, and equal armies stay equal', { cases: 6, meets: ['played'] }, anySeed, (seed) => {
  const content = drawHostileContent(createStream(seed, 'content'));
  const machines = { ...machinesOf(content, '123'), ...machinesOf(content, 'abc') };
  const field = play(content.ruleset, fieldSpec(SKIRMISH, { machines }));
  const [blue, red] = field.teams.map(({ units, marks }) =>
    jsonOf([marks.length, units.map(({ health, charge, z, tally }) => [health, charge, z, tally])]),
  );
  expect(blue).toBe(red);
  return endingOf(field);
});
