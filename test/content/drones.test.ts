/** The game's own drones, each against plain machines. */
import { describe, expect, it } from 'vitest';
import { enemyKit, summonKit } from '../../sim/blueprint/catalogue.ts';
import { TILE, toTicks } from '../../sim/measures.ts';
import { arena, lost, statusesOf, unit } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';

const attackOf = (id) => enemyKit(ruleset, id).weapons[0].attack;
const camouflaged = [{ on: 'always', to: 'self', do: [{ act: 'status', status: 'camouflage' }] }];

describe('a Bomber', () => {
  const bomber = enemyKit(ruleset, 'bomber');
  const raid = (rows = ['B....1......G'], machines = { 1: unit() }, more = {}) =>
    arena(rows, { machines, enemies: [bomber], ...more });

  it('halts for 8 ticks, drops its only bomb, and leaves at double speed', () => {
    const fight = raid();
    fight.until(() => fight.enemy()?.windUp).ticks(1);
    const { x, stats } = fight.enemy();
    const haltedAt = fight.battle.tick - 1;
    fight.ticks(6);
    expect(fight.enemy().x).toBe(x);

    fight.finish();
    expect(fight.events('shot').map(({ tick }) => tick - haltedAt)).toEqual([8]);
    expect(fight.enemy().stats.speed).toBe(2 * stats.speed);
    expect(lost(fight.machine(1))).toBe(attackOf('bomber'));
  });

  it('drops a bomb that flies at 5 tiles a second', () => {
    const fight = raid();
    fight.until(() => fight.frame().marks.length > 0);
    const [{ x, kind }] = fight.frame().marks;
    expect(kind).toBe('missile');
    expect((x - fight.ticks(6).frame().marks[0].x) / TILE).toBeCloseTo(1, 1);
  });

  it('drops nothing if it is stunned in its wind-up', () => {
    const stun = { id: 'stun', points: 1, min: 0, max: 9, needsSight: false, radius: 9 };
    const steps = [{ to: { who: 'foes' }, do: [{ act: 'status', status: 'stun', seconds: 0.5 }] }];
    const fight = raid(undefined, undefined, { arts: [{ ...stun, steps }] });
    fight.until(() => fight.enemy()?.windUp);
    expect(
      fight.order({ type: 'orderArt', art: 'stun', unit: fight.machine(1).id, at: { x: 5, z: 0 } }),
    ).toBeNull();
    fight.finish();
    expect(fight.events('shot')).toEqual([]);
    expect(lost(fight.machine(1))).toBe(0);
  });

  it('blasts 3×3 tiles, and finds a camouflaged machine there', () => {
    const rows = ['....2........', 'B..3.1......G'];
    const fight = raid(rows, { 1: unit(), 2: unit({ effects: camouflaged }), 3: unit() }).finish();
    expect([1, 2, 3].map((piece) => lost(fight.machine(piece)))).toEqual([
      attackOf('bomber'),
      attackOf('bomber'),
      0,
    ]);
  });

  it('keeps its bomb past a camouflaged machine, unless it comes within a tile of it', () => {
    const bombsOver = (...rows) =>
      raid(rows, { 1: unit({ effects: camouflaged }) })
        .finish()
        .events('shot').length;
    expect(bombsOver('.....1.......', '.............', 'B...........G')).toBe(0);
    expect(bombsOver('.....1.......', 'B...........G')).toBe(1);
  });
});

describe('a Mortar', () => {
  const rows = ['...2.........', 'B3.1........G', '..4..........'];
  const bystander = unit({ effects: camouflaged });
  const shelled = (commander = []) => {
    const machines = { 1: unit(), 2: bystander, 3: bystander, 4: bystander };
    const fight = arena(rows, { machines, enemies: [enemyKit(ruleset, 'mortar')], commander });
    return fight.until(() => fight.events('shot').length > 0);
  };

  it("marks its target's spot, and 3 s later hits a radius of 1.2 there", () => {
    const fight = shelled();
    expect(fight.frame().marks).toMatchObject([
      { kind: 'strike', x: 3 * TILE, z: TILE, radius: Math.round(1.2 * TILE) },
    ]);
    expect(fight.ticks(toTicks(3) - 1).events('hit')).toEqual([]);
    fight.ticks(1);
    expect([1, 2, 3, 4].map((piece) => lost(fight.machine(piece)))).toEqual([
      attackOf('mortar'),
      attackOf('mortar'),
      0,
      0,
    ]);
  });

  it('misses a machine that has walked off the mark', () => {
    const fight = shelled();
    expect(fight.order({ type: 'orderMove', unit: fight.machine(1).id, to: { x: 5, z: 1 } })).toBeNull();
    expect(lost(fight.seconds(3).machine(1))).toBe(0);
  });

  it('fixes its damage at launch, and its shell lands though it has died', () => {
    const ruin = [
      { act: 'modify', stat: 'attack', percent: -90 },
      { act: 'damage', type: 'true', amount: 9999 },
    ];
    const steps = [{ to: { who: 'foes' }, do: ruin }];
    const arts = [{ id: 'ruin', points: 1, min: 0, max: 9, needsSight: false, radius: 20, steps }];
    const enemies = [enemyKit(ruleset, 'mortar'), { kit: enemyKit(ruleset, 'mortar'), second: 60 }];
    const fight = arena(['B..1........G'], { machines: { 1: unit() }, enemies, arts });
    fight.until(() => fight.events('shot').length > 0);
    fight.order({ type: 'orderArt', art: 'ruin', unit: fight.machine(1).id, at: { x: 3, z: 0 } });
    expect(fight.seconds(1).enemy().state).toBe('gone');
    expect(lost(fight.seconds(2).machine(1))).toBe(attackOf('mortar'));
  });
});

describe('a Harvester', () => {
  const rows = ['B1.......................................G'];
  const harvest = (flock) =>
    arena(rows, { machines: { 1: unit() }, enemies: [enemyKit(ruleset, 'harvester'), ...flock] });
  const flitters = (count, second = 0) =>
    Array.from({ length: count }, () => ({ kit: enemyKit(ruleset, 'flitter'), second }));
  const caught = (fight) => fight.named('flitter').filter((flitter) => flitter.capture);

  it('pins itself and the nearest flyers for 4 s, and then holds them as rounds', () => {
    const fight = harvest([...flitters(2), enemyKit(ruleset, 'plodder')]);
    fight.until(() => caught(fight).length > 0);
    const pinned = [fight.enemy(), ...fight.named('flitter')];
    const places = pinned.map(({ x }) => x);
    fight.ticks(toTicks(4) - 1);
    expect(pinned.map(({ x }) => x)).toEqual(places);
    expect(fight.enemy().rounds).toBe(0);

    fight.ticks(1);
    expect(fight.enemy().rounds).toBe(2);
    expect([...fight.named('flitter'), ...fight.named('plodder')].map(({ state }) => state)).toEqual([
      'gone',
      'gone',
      'standing',
    ]);
  });

  it('leaves a flyer that is more than 3.75 tiles away', () => {
    const fight = harvest(flitters(1, 8)).seconds(9.5);
    expect(fight.enemy(1).x - fight.enemy().x).toBeGreaterThan(3.75 * TILE);
    expect(caught(fight)).toEqual([]);
    fight.until(() => caught(fight).length > 0);
    expect(fight.enemy(1).x - fight.enemy().x).toBeLessThanOrEqual(3.75 * TILE);
  });

  it('never has more than three caught or stored', () => {
    const fight = harvest([...flitters(5), ...flitters(5, 4), ...flitters(5, 8)]).ticks(1);
    const loads = Array.from(
      { length: toTicks(30) },
      () => fight.ticks(1).enemy().rounds + caught(fight).length,
    );
    expect(Math.max(...loads)).toBe(3);
  });

  it('spends each round for 130% of its attack, however far away the machine is', () => {
    const fight = harvest(flitters(3));
    fight.until(() => fight.events('hit').length > 0);
    const blow = Math.round(1.3 * attackOf('harvester'));
    expect(fight.events('hit').map(({ amount }) => amount)).toEqual([blow, blow, blow]);
    expect(fight.enemy().x - fight.machine(1).x).toBeGreaterThan(30 * TILE);
    expect(fight.enemy().rounds).toBe(0);
  });
});

describe('a Watcher', () => {
  it('shoots machines on the ground, and leaves flyers and the Drake alone', () => {
    const drake = { ...summonKit(ruleset, 'drake', 1), weapons: [], skill: null };
    const fight = arena(['...1..2......', 'B...........G'], {
      machines: { 1: unit(), 2: unit({ locomotion: 'flyer' }) },
      commander: [{ on: 'start', to: 'self', do: [{ act: 'summon', unit: 'drake' }] }],
      summons: { drake },
      enemies: [enemyKit(ruleset, 'watcher')],
    }).finish();
    expect(fight.named('drake')).toHaveLength(1);
    expect(new Set(fight.events('shot').map(({ to }) => to))).toEqual(new Set([fight.machine(1).id]));
  });
});

describe('a Flitter', () => {
  it('panics when hurt: it darts about at 1.5× speed, inside its tile, and then flies on', () => {
    const machines = { 1: unit({ weapon: { attack: 1, ammunition: 1 } }) };
    const fight = arena(['B..1........G'], { machines, enemies: [enemyKit(ruleset, 'flitter')] }).ticks(1);
    const flitter = fight.enemy();
    const { speed } = flitter.stats;
    fight.until(() => statusesOf(flitter).includes('panic'));
    expect(flitter.stats.speed).toBe(Math.round(1.5 * speed));

    const { tile } = flitter;
    const spots = new Set();
    while (statusesOf(flitter).includes('panic')) {
      expect(flitter.tile).toEqual(tile);
      spots.add(`${flitter.x},${flitter.z}`);
      fight.ticks(1);
    }
    expect(spots.size).toBeGreaterThan(20);
    expect(fight.finish().field.leaks).toMatchObject([{ enemy: 'flitter', how: 'beacon' }]);
  });
});

describe('the other drones', () => {
  const flight = (...ids) =>
    arena(['B..1........G'], {
      machines: { 1: unit() },
      enemies: ids.map((id) => enemyKit(ruleset, id)),
    }).ticks(1);

  it('a Skimmer cuts across the holes that others walk round', () => {
    const rows = ['B..ooooo..G', '...........'];
    const fight = arena(rows, {
      enemies: [enemyKit(ruleset, 'skimmer'), enemyKit(ruleset, 'plodder')],
    }).seconds(7);
    expect([fight.enemy(0).tile.z, fight.enemy(1).tile.z]).toEqual([0, 1]);
  });

  it('a Hailer chills', () => {
    const fight = flight('hailer');
    expect(statusesOf(fight.until(() => fight.events('hit').length > 0).machine(1))).toEqual(['chill']);
  });

  it('a Parasol shields its neighbours, and not itself', () => {
    const fight = flight('parasol', 'flitter');
    fight.until(() => fight.events('cast').length > 0);
    expect(fight.enemy(0).shield).toBe(0);
    expect(fight.enemy(1).shield).toBeGreaterThan(0);
  });

  it("a Spotter adds a tile to its neighbours' range", () => {
    const rangeOf = (fight) => fight.seconds(1).enemy().stats.weapons[0].cover.max;
    expect(rangeOf(flight('watcher', 'spotter'))).toBe(rangeOf(flight('watcher')) + 1);
  });
});
