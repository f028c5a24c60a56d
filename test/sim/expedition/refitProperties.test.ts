import { expect, test } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { brokenInvariants } from '../../../sim/battle/invariants.ts';
import { step } from '../../../sim/battle/step.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { roundSpecOf } from '../../../sim/expedition/fights/specs.ts';
import { brokenInMatch } from '../../../sim/expedition/invariants.ts';
import { figuresOf } from '../../../sim/expedition/queries/machineFigures.ts';
import { objectionToRefit, usualSlotFor, withRefit } from '../../../sim/expedition/queries/refitting.ts';
import { toTicks } from '../../../sim/measures.ts';
import { below, createStream, pickOne, shuffled } from '../../../sim/random.ts';
import { ruleset } from '../../support/ruleset.ts';
import { table, tuning } from './table.ts';
import { refit } from '../../../sim/expedition/pieces/refits.ts';

const PARTS = ruleset.refits.all.map(({ id }) => id);
const FIGHT_TICKS = toTicks(10);

/** Two files by the middle gate, so that all meet the Rust within a few seconds. */
const TILES = Array.from({ length: tuning.room.board }, (_, place) => ({
  x: 9 - (place >> 1),
  z: 3 + (place % 2),
}));

test('every part on every recruit that can take it fights with no fault, and with the stats of its preview', () => {
  const stream = createStream('refits', 'boards');
  const fitted = new Set();
  // Each board pairs eight recruits with eight parts, and each turn moves the parts on by one.
  const [units, parts] = [shuffled(stream, ruleset.units.all), shuffled(stream, PARTS)];
  const pairs = parts.flatMap((_, turn) =>
    units.map(({ id }, place) => [id, parts[(place + turn) % parts.length]]),
  );
  expect(new Set(pairs.map(String)).size).toBe(units.length * parts.length);

  const game = table({ round: 6 });
  const { match, seat } = game;
  match.wave.groups = [
    ['plodder', 3],
    ['skimmer', 2],
  ].map(([enemy, count]) => ({ enemy, count, gate: 1, second: 0, bounty: 0 }));
  while (pairs.length > 0) {
    seat.pieces = [];
    const level = 1 + below(stream, 3);
    const chosen = [];
    while (chosen.length < TILES.length && pairs.length > 0) {
      const [of, part] = pairs.shift();
      const unit = {
        kind: 'unit',
        id: seat.nextPiece++,
        of,
        level,
        items: [],
        paid: 0,
        place: { on: 'board', tile: TILES[chosen.length], facing: 'east' },
      };
      const slot = usualSlotFor(ruleset, seat.layout, unit, part);
      if (objectionToRefit(ruleset, seat.layout, unit, part, slot)) continue;
      seat.pieces.push(unit);
      chosen.push({ unit, part, slot });
      fitted.add(part);
    }
    // A neighbour's refit can change a machine's stats, so each preview is of the last refit on that board.
    const [view] = game.view().seats;
    const refitted = chosen.map(({ unit, part, slot }) => withRefit(unit, part, slot));
    const previews = refitted.map((unit, place) =>
      figuresOf(ruleset, { ...view, pieces: refitted.with(place, view.pieces[place]) }, unit),
    );
    for (const { unit, part } of chosen) expect(refit(ruleset, seat, game.rack(part), unit.id)).toBeNull();
    const battle = createBattle(ruleset, roundSpecOf(ruleset, game.view(), `refits/${pairs.length}`));
    const fighters = chosen.map(({ unit }) =>
      battle.fields[0].teams[0].units.find(({ piece }) => piece === unit.id),
    );
    expect(JSON.stringify(fighters.map(({ stats }) => stats))).toBe(
      JSON.stringify(previews.map(({ stats }) => stats)),
    );
    const broken = brokenInMatch(match);
    while (!battle.over && battle.tick < FIGHT_TICKS) {
      step(battle);
      if (battle.tick % 100 === 0) broken.push(...brokenInvariants(battle));
    }
    expect(broken, chosen.map(({ unit, part }) => `${part} on ${unit.of}`).join(', ')).toEqual([]);
  }
  expect(fitted.size).toBe(PARTS.length);
});

test.each([1, 2, 3, 4, 5])(
  'no run of refits, merges, gifts, sales and undos makes or loses a part (seed %i)',
  (seed) => {
    const stream = createStream(seed, 'parts');
    const game = table({ seats: 'hh', seed: String(seed) });
    const chairs = [game.at(0), game.at(1)];
    const recruits = ['rivet', 'ingot', 'tongs'];
    const partsOf = ({ rack, pieces }) => [
      ...rack.map(({ of }) => of),
      ...pieces.flatMap(({ refits = [] }) => refits.map(({ part }) => part)),
    ];
    for (const chair of chairs) for (const part of shuffled(stream, PARTS).slice(0, 8)) chair.rack(part);
    const all = chairs.flatMap(({ seat }) => partsOf(seat)).toSorted((a, b) => a.localeCompare(b));
    const done = new Set();

    for (let turn = 0; turn < 400; turn++) {
      const chair = pickOne(stream, chairs);
      const { seat } = chair;
      const other = chairs[1 - seat.index].seat;
      const [unit, part] = [pickOne(stream, chair.all('unit')), pickOne(stream, seat.rack)];
      // A purchase is a step of undo like any other, and three of a kind merge.
      chair.offer(pickOne(stream, recruits));
      seat.credits = 9;
      other.gifted = false;
      const command = pickOne(stream, [
        { type: 'buy', slot: 0 },
        { type: 'refit', part: part?.id, unit: unit?.id },
        { type: 'refit', part: part?.id, unit: unit?.id },
        { type: 'removeRefit', unit: unit?.id, slot: pickOne(stream, unit?.refits ?? [])?.slot },
        { type: 'deploy', piece: unit?.id, tile: { x: 1 + below(stream, 4), z: 0 } },
        { type: 'undo' },
        pickOne(stream, [
          { type: 'sell', piece: unit?.id },
          { type: 'give', piece: unit?.id, seat: other.index },
          { type: 'give', piece: part?.id, seat: other.index },
        ]),
      ]);
      if (applyCommand(game.match, seat.index, command).ok) done.add(command.type);
      expect(
        chairs.flatMap((each) => partsOf(each.seat)).toSorted((a, b) => a.localeCompare(b)),
        JSON.stringify(command),
      ).toEqual(all);
      expect(brokenInMatch(game.match)).toEqual([]);
    }
    expect(done.size).toBe(7);
    expect(chairs[0].seat.deeds.merges + chairs[1].seat.deeds.merges).toBeGreaterThan(0);
  },
);
