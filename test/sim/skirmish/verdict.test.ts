import { describe, expect, test } from 'vitest';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { createStream } from '../../../sim/random.ts';
import { builtInArmy, costOfArmy, faultsOfArmy, faultsOfFormation } from '../../../sim/workshop/army.ts';
import { groundFor } from '../../../sim/skirmish/field.ts';
import { fightOut } from '../../../sim/skirmish/verdict.ts';
import { randomArmy } from '../../../sim/balance/randomDesigns.ts';
import { ruleset } from '../../support/ruleset.ts';
import { armyOf, design } from '../workshop/designs.ts';

const sitter = design('tripod', 'dry-cell', 'sentry', 'cleaver');

describe('over 500 random armies and maps', () => {
  const bouts = Array.from({ length: 500 }, (_, index) => {
    const seed = `bout ${index}`;
    const stream = createStream(seed, 'armies');
    return {
      seed,
      layout: groundFor(seed).layout,
      one: randomArmy(ruleset, stream, 1200),
      other: randomArmy(ruleset, stream, 1200),
    };
  });

  test('an army against itself always draws, with equal health', () => {
    const uneven = bouts.filter(({ seed, layout, one }) => {
      const { winner, sides } = fightOut(ruleset, seed, [one, one], layout);
      return winner !== null || sides[0].health !== sides[1].health;
    });
    expect(uneven.map(({ seed }) => seed)).toEqual([]);
  });

  test('swapping sides swaps the result exactly', () => {
    const winners = bouts.map(({ seed, layout, one, other }) => {
      const verdict = fightOut(ruleset, seed, [one, other], layout);
      const swapped = {
        ...verdict,
        winner: verdict.winner === null ? null : 1 - verdict.winner,
        sides: verdict.sides.toReversed(),
      };
      expect(fightOut(ruleset, seed, [other, one], layout)).toEqual(swapped);
      return verdict.winner;
    });
    expect(winners.filter((winner) => winner !== null).length).toBeGreaterThan(450);
  });
});

describe('at a standstill', () => {
  const { layout } = groundFor('open');
  const open = {
    ...layout,
    plateau: createPlateau(
      'open',
      layout.plateau.rows.map((row) => '.'.repeat(row.length)),
    ),
  };

  test('the side that held the centre longer wins, so hiding does not pay', () => {
    const gulf = {
      ...open,
      plateau: createPlateau(
        'gulf',
        open.plateau.rows.map((row) => `${row.slice(0, 6)}oo${row.slice(8)}`),
      ),
    };
    const scout = {
      name: '',
      units: [{ ...design('scamp', 'dry-cell', 'charger', 'cleaver'), tile: { x: 3, z: 3 }, facing: 'east' }],
    };
    expect(fightOut(ruleset, 'hide', [scout, armyOf(sitter, sitter, sitter, sitter)], gulf)).toMatchObject({
      winner: 0,
      by: 'centre',
      ending: 'standstill',
    });
  });

  test('then the one with more cost standing; else it is a draw', () => {
    expect(fightOut(ruleset, 'sit', [armyOf(sitter), armyOf(sitter, sitter)], open)).toMatchObject({
      winner: 1,
      by: 'cost',
    });
    expect(fightOut(ruleset, 'sit', [armyOf(sitter), armyOf(sitter)], open)).toMatchObject({
      winner: null,
      ticks: 300,
    });
  });
});

describe('an army', () => {
  test('over a cap is told by how much', () => {
    const army = armyOf(sitter, sitter, sitter);
    const cost = costOfArmy(ruleset, army);
    expect(faultsOfArmy(ruleset, army, { cost, units: 3 })).toEqual([]);
    expect(faultsOfArmy(ruleset, army, { cost: cost - 40, units: 1 })).toEqual([
      { fault: 'overCostCap', over: 40, cap: cost - 40 },
      { fault: 'overUnitCap', over: 2, cap: 1 },
    ]);
  });

  test('cannot have two units on one tile', () => {
    const { units } = armyOf(sitter);
    expect(faultsOfFormation(ruleset, { name: '', units: [...units, ...units] })).toEqual([
      { fault: 'sharedTile', unit: 1 },
    ]);
  });

  test('that ships with the game can be built by a player, and the ladder climbs in cost until it nears the cap', () => {
    const armies = ruleset.armies.all.map((army) => builtInArmy(army));
    const costs = armies.map((each) => costOfArmy(ruleset, each));
    expect([armies.length, armies.flatMap((each) => faultsOfFormation(ruleset, each))]).toEqual([16, []]);
    const climb = costs.map((cost) => Math.min(cost, 0.98 * ruleset.workshop.skirmish.costCap));
    expect(climb).toEqual(climb.toSorted((a, b) => a - b));
    expect(Math.max(...costs)).toBeLessThanOrEqual(ruleset.workshop.skirmish.costCap);
  });
});
