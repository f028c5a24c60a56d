import { expect, test } from 'vitest';
import { leakBoardOf } from '../../../../renderer/hud/report/leakBoard.ts';
import { homeLayoutOf } from '../../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../../support/ruleset.ts';

const hasSideGate = ({ rows, gates }) =>
  gates.length === 3 && gates[2].x < rows[0].length - 1 && gates[1].x === rows[0].length - 1;
const present = ruleset.maps.all.find(hasSideGate);
const earlier = ruleset.maps.all.find(({ biome }) => biome !== present.biome);
const [lastOfFirstAct] = ruleset.expedition.lengths.full.acts;
const seat = {
  layout: { ...homeLayoutOf(present, 0), objective: { x: 5, z: 3 } },
  pieces: [{ id: 1 }],
  wave: { groups: [] },
};
const view = {
  length: 'full',
  round: lastOfFirstAct + 2,
  sites: [earlier, present].map(({ id, biome }) => ({ map: id, biome, seed: '1', objective: 'outpost' })),
  seats: [seat],
};

const boardOf = (round, kind = 'wave', gates = []) =>
  leakBoardOf(
    view,
    0,
    { round, kind },
    gates.map((gate) => ({ gate })),
  );

test('the leaks of an earlier act are drawn on its plateau, without today’s army', () => {
  expect(boardOf(lastOfFirstAct)).toMatchObject({
    layout: { plateau: { id: earlier.id } },
    biome: earlier.biome,
    pieces: [],
  });
  expect(boardOf(lastOfFirstAct + 1)).toMatchObject({
    layout: { plateau: { id: present.id } },
    pieces: seat.pieces,
  });
});

test('only this round’s report marks this round’s objective', () => {
  expect(boardOf(view.round).layout.objective).toEqual(seat.layout.objective);
  expect(boardOf(view.round - 1).layout.objective).toBeUndefined();
});

test('gate 3 is the side gate on a seat’s own board, and the second half’s first gate on a pair’s field', () => {
  expect(boardOf(view.round, 'wave', [2]).leaks).toEqual([{ gate: 2 }]);
  expect(boardOf(view.round, 'assault', [2, 3]).leaks).toEqual([{ gate: 0 }, { gate: 1 }]);
});

test('looters are drawn by the outpost and a brood from its nest, and neither once that place is forgotten', () => {
  const [round] = ruleset.expedition.lengths.full.objectiveRounds;
  const rolesIn = (now, group) => {
    const shown = { ...view, round: now, seats: [{ ...seat, wave: { groups: [{ ...group, gate: 1 }] } }] };
    const { ways } = leakBoardOf(shown, 0, { round, kind: 'wave' }, [{ enemy: 'hound', gate: 1 }]);
    return ways.map(({ role }) => role);
  };
  expect(rolesIn(round, { enemy: 'hound', role: 'looter' })).toEqual(['looter']);
  expect(rolesIn(round, { enemy: 'nest', role: 'nest' })).toEqual(['nest']);
  expect(rolesIn(round + 1, { enemy: 'hound' })).toEqual([]);
});
