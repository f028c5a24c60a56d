/** Each warden against a board that ignores its advice, and against one that follows it. */
import { describe, expect, it } from 'vitest';
import { BIOMES } from '../../content/schema/terms.ts';
import { createBattle } from '../../sim/battle/create.ts';
import { createPlateau } from '../../sim/board/plateau.ts';
import { groupKit } from '../../sim/expedition/fights/growth.ts';
import { toTicks } from '../../sim/measures.ts';
import { fieldSpec, lost, statusesOf, unit, watch } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';

const blocker = (traits = {}) => unit({ block: 1, health: 100_000, weight: 30, ...traits });
const bystander = () => unit({ health: 100_000 });

/** A picture as for `arena`, where a letter is terrain. `under` gives the terrain that a machine's digit hides. */
function meet(warden, rows, machines, under = {}) {
  const kit = groupKit(ruleset, { enemy: warden, role: 'warden' }, []);
  const field = fieldSpec(rows, { machines, enemies: [kit] });
  field.layout.plateau = createPlateau(
    'arena',
    rows.map((row) => row.replaceAll(/[BG1-9]/g, (symbol) => under[symbol] ?? '.')),
  );
  return watch(createBattle(ruleset, { seed: 'warden', limit: toTicks(40), fields: [field] }));
}

const wardenOf = (fight) => fight.field.teams[1].units.find(({ kit }) => kit.look.role === 'warden');

/** What the warden's marked attacks, and not its weapon, have done to a machine. */
const marksOn = (fight, symbol) =>
  fight.events('hit', { from: wardenOf(fight).id, to: fight.machine(symbol).id, cause: 'effect' });

describe.each(BIOMES)('the %s', (biome) => {
  const wardens = ruleset.wardens.all.filter((warden) => warden.biome === biome);

  it('has two wardens, which walk and are in no ordinary wave', () => {
    const enemies = wardens.map(({ id }) => ruleset.enemies.get(id));
    expect(enemies.map(({ elite, fromRound }) => [elite, fromRound])).toEqual([
      [true, undefined],
      [true, undefined],
    ]);
    for (const { chassis } of enemies) expect(ruleset.parts.get(chassis).locomotion).toBe('walker');
  });
});

it('the Scarecrow marks the three weakest in the open, and nobody in tall grass', () => {
  const machines = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [n, blocker({ health: 10_000 * n })]));
  const marked = (under) => {
    const fight = meet('scarecrow', ['..1.2...', 'B....5.G', '..3.4...'], machines, under).finish();
    return [1, 2, 3, 4, 5].filter((symbol) => marksOn(fight, symbol).length > 0);
  };
  expect(marked({})).toEqual([1, 2, 3]);
  expect(marked({ 1: 'g', 2: 'g', 3: 'g' })).toEqual([4, 5]);
});

it('the Millwheel strikes four times as often if it is blocked in shallows', () => {
  const strikes = (road) => marksOn(meet('millwheel', [road], { 1: blocker() }).finish(), 1).length;
  expect(strikes('B1.wG')).toBeLessThanOrEqual(6);
  expect(strikes('B1.wG')).toBeGreaterThanOrEqual(4);
  expect(strikes('B.1wG')).toBeGreaterThanOrEqual(17);
});

it('the Scarab falls twice as soon if it is blocked in quicksand, and stuns its blocker', () => {
  const [firm, sunk] = ['B1.qG', 'B.1qG'].map((road) => {
    const fight = meet('scarab', [road], { 1: blocker({ weapon: { attack: 50, max: 1 } }) });
    return fight.until(() => statusesOf(fight.machine(1)).includes('stun')).finish();
  });
  const shots = (fight) => fight.events('hit', { from: fight.machine(1).id }).length;
  expect([firm, sunk].map(({ field }) => field.ending)).toEqual(['cleared', 'cleared']);
  expect(shots(firm)).toBeGreaterThanOrEqual(2 * shots(sunk));
});

describe('the Burning Glass', () => {
  const machines = { 1: blocker(), 2: bystander(), 3: bystander() };
  const burns = (rows, under) => {
    const fight = meet('burning-glass', rows, machines, under).finish();
    return [1, 2, 3].reduce((sum, symbol) => sum + marksOn(fight, symbol).length, 0);
  };
  const spread = ['..2....', 'B...1.G', '..3....'];

  it('burns a huddle three times as much as machines that are spread out', () => {
    expect(burns(spread)).toBeGreaterThan(0);
    expect(burns(['...23..', 'B...1.G', '.......'])).toBe(3 * burns(spread));
  });

  it('adds a beam for each machine on a sun plate', () => {
    expect(burns(spread, { 2: 'p', 3: 'p' })).toBe(3 * burns(spread));
  });
});

describe('the Snowplough', () => {
  const shoved = (rows, under) => {
    const fight = meet('snowplough', rows, { 1: blocker() }, under);
    return fight
      .ticks(1)
      .until(() => marksOn(fight, 1).length > 0)
      .ticks(2)
      .machine(1);
  };

  it('shoves its blocker one tile, and two on ice', () => {
    expect(shoved(['B...1.G']).tile.x).toBe(3);
    expect(shoved(['B...1.G'], { 1: 'i' }).tile.x).toBe(2);
  });

  it('shoves it over a drop, and not through a rock', () => {
    expect(shoved(['..o1.G', 'B...oo']).state).toBe('wreck');
    expect(shoved(['..#1.G', 'B...oo'], { 1: 'i' })).toMatchObject({ tile: { x: 3 }, deaths: 0 });
  });
});

it('the Rime Stag freezes whoever has fewer than two neighbours, unless they stand in a drift', () => {
  const machines = { 1: blocker(), 2: bystander(), 3: bystander() };
  const frozen = (rows, under) => {
    const fight = meet('rime-stag', rows, machines, under);
    const seen = new Set();
    while (!fight.battle.over) {
      fight.seconds(1);
      for (const symbol of [1, 2, 3])
        if (statusesOf(fight.machine(symbol)).includes('freeze') && marksOn(fight, symbol).length > 0)
          seen.add(symbol);
    }
    return [...seen].toSorted((a, b) => a - b);
  };
  const line = ['......', 'B321.G'];
  expect(frozen(line)).toEqual([1, 3]);
  expect(frozen(line, { 3: 'd' })).toEqual([1]);
  expect(frozen(['..3...', 'B.21.G'])).toEqual([]);
});

describe('the Bellows', () => {
  const isBurnt = (rows) =>
    lost(meet('bellows', rows, { 1: blocker(), 2: bystander() }).finish().machine(2)) > 0;

  it('burns a gun right behind its blocker, and not one with a tile between', () => {
    expect(isBurnt(['B...21.G'])).toBe(true);
    expect(isBurnt(['B..2.1.G'])).toBe(false);
  });

  it('finds a machine beside a vent, however far away', () => {
    expect(isBurnt(['v.......', 'B2...1.G'])).toBe(true);
    expect(isBurnt(['v.......', 'B.2..1.G'])).toBe(false);
  });
});

describe('the Smelter', () => {
  const gun = { weapon: { attack: 45, max: 1 } };
  const leaks = (road, machines) => meet('smelter', [road], machines).finish().field.leaks;

  it('melts its way past one blocker, and a second holds it', () => {
    expect(leaks('B...1.G', { 1: blocker(gun) })).toMatchObject([{ role: 'warden', how: 'beacon' }]);
    expect(leaks('B2..1.G', { 1: blocker(gun), 2: blocker(gun) })).toEqual([]);
  });

  it('melts the second too if it stands in slag', () => {
    expect(leaks('B2s.1.G', { 1: blocker(gun), 2: blocker(gun) })).toMatchObject([{ how: 'beacon' }]);
  });
});
