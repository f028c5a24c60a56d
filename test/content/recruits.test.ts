/** The player's machines that have rules of their own. */
import { describe, expect, it } from 'vitest';
import { recruitKit, summonKit } from '../../sim/blueprint/catalogue.ts';
import { TILE, toTicks } from '../../sim/measures.ts';
import { arena, foe, lost, rules, statusesOf, unit } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';

const grantsAt = (bond, members, holders) =>
  ruleset.bonds
    .get(bond)
    .steps.filter((step) => step.members <= members)
    .flatMap((step) => step.grants)
    .filter((grant) => grant.holders === holders)
    .flatMap((grant) => grant.effects);

const post = (traits = {}) => foe({ health: 1_000_000, speed: 0, ...traits });
const TWO_BOARDS = [
  { seat: 0, from: 1, to: 4, mirrored: false },
  { seat: 1, from: 7, to: 10, mirrored: false },
];

describe('the Drake', () => {
  const FIELD = ['.1..........G', '.............', 'B...........G', '.............', '.2..........G'];
  const member = unit({ tags: ['cinder'], health: 1000, weapon: { attack: 100, max: 1 } });
  const flight = ({ members = 6, commander = [], ...field } = {}) => {
    const fight = arena(FIELD, {
      machines: { 1: member, 2: member },
      members: { cinder: members },
      commander: [...grantsAt('cinder', members, 'commander'), ...commander],
      enemies: [{ kit: post(), gate: 1 }],
      ...field,
    }).seconds(0.5);
    return [fight, ...fight.named('drake')];
  };
  const tilesApart = (a, b) => Math.hypot(a.x - b.x, a.z - b.z) / TILE;
  const attackOf = (drake) => drake.stats.weapons[0].attack;
  const own = summonKit(ruleset, 'drake', 1);

  it('comes at 6 members, and a second one at 8', () => {
    expect([4, 6, 8].map((members) => flight({ members }).length - 1)).toEqual([0, 1, 2]);
  });

  it('shadows the most threatening enemy, anywhere on the field', () => {
    const [fight, drake] = flight({ enemies: [post(), { kit: post({ kind: 'elite' }), gate: 2 }] });
    fight.seconds(12);
    expect(tilesApart(drake, fight.enemy(1))).toBeLessThan(0.5);
  });

  it('holds its place while there is no enemy', () => {
    const [fight, drake] = flight({ enemies: [{ kit: post(), second: 10 }] });
    const { x, z } = drake;
    fight.seconds(9);
    expect(drake).toMatchObject({ x, z });
  });

  it('keeps 0.8 tile from the other', () => {
    const [fight, first, second] = flight({ members: 8, enemies: [{ kit: post({ speed: 0.5 }), gate: 0 }] });
    const gaps = Array.from({ length: toTicks(20) }, () => fight.ticks(1) && tilesApart(first, second));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0.8);
    expect(tilesApart(first, fight.enemy())).toBeLessThan(1.5);
  });

  it("has its own stats and 30% of the members' total, and half as much attack again at 8", () => {
    const [[, drake], [, stronger]] = [flight(), flight({ members: 8 })];
    expect(drake.stats.health).toBe(own.base.health + 600);
    expect(attackOf(drake)).toBe(own.weapons[0].attack + 60);
    expect(attackOf(stronger)).toBe(Math.round(1.5 * attackOf(drake)));
  });

  it('is out of reach of friendly effects, and has no element gauges', () => {
    const cheer = { on: 'always', to: { who: 'friends' }, do: [{ act: 'modify', stat: 'armour', flat: 50 }] };
    const smoulder = {
      on: 'every',
      seconds: 1,
      to: { who: 'foes' },
      do: [{ act: 'buildUp', element: 'burn', amount: 100 }],
    };
    const [fight, drake] = flight({ commander: [cheer], enemies: [post({ effects: [smoulder] })] });
    fight.seconds(2);
    expect([fight.machine(1).stats.armour, fight.machine(1).gauges.burn]).toEqual([50, 200]);
    expect([drake.stats.armour, drake.gauges.burn]).toEqual([0, 0]);
  });

  it('builds burn with 20% of its attack, and enemies within 1.5 tiles take more', () => {
    const [fight, drake] = flight({ enemies: [{ kit: post(), gate: 1 }, post()] });
    const [near, far] = [fight.enemy(0), fight.enemy(1)];
    fight.until(() => tilesApart(drake, near) === 0).seconds(1);
    expect(near.stats.elementResistance).toBeLessThan(0);
    expect(far.stats.elementResistance).toBe(0);

    const before = near.gauges.burn;
    fight.until(() => near.gauges.burn > before);
    const expected = 0.2 * attackOf(drake) * (1 - near.stats.elementResistance / 100);
    expect(Math.abs(near.gauges.burn - before - expected)).toBeLessThanOrEqual(1);
  });

  describe('breathes', () => {
    const breathing = (field) => {
      const [fight, drake] = flight(field);
      return [fight.until(() => drake.channel), drake];
    };
    const fireproof = (traits) => ({ kit: post({ elementResistance: 1000, ...traits }), gate: 1 });
    const ticksUntil = (fight, isDone) => {
      const from = fight.battle.tick;
      return fight.until(isDone).battle.tick - from;
    };

    it('in place of its attacks: 60% of its attack as energy in a radius of 1, at once and then every second', () => {
      const [fight, drake] = breathing({ enemies: [fireproof(), fireproof(), { ...fireproof(), gate: 0 }] });
      const begun = fight.battle.tick;
      fight.seconds(3);
      const since = (events) => events.filter(({ tick }) => tick > begun);
      const pulse = { amount: Math.round(0.6 * attackOf(drake)), damage: 'energy' };
      for (const { id } of [fight.enemy(0), fight.enemy(1)]) {
        expect(since(fight.events('hit', { to: id }))).toMatchObject(
          [1, 31, 61].map((after) => ({ ...pulse, tick: begun + after })),
        );
      }
      expect(lost(fight.enemy(2))).toBe(0);
      expect(since(fight.events('shot', { from: drake.id }))).toEqual([]);
    });

    it('on one target for 20 s, shown in every frame, and only then starts its 15 s cooldown', () => {
      const [fight, drake] = breathing({
        enemies: [fireproof({ speed: 0.1 }), { ...fireproof({ kind: 'elite' }), second: 12 }],
      });
      const jets = [];
      const lasted = ticksUntil(fight, () => {
        jets.push(fight.frame().units.find(({ id }) => id === drake.id).channel);
        return !drake.channel;
      });
      expect(Math.round(lasted / toTicks(1))).toBe(20);
      expect(new Set(jets.slice(0, lasted))).toEqual(new Set([fight.enemy(0).id]));
      expect(Math.round(ticksUntil(fight, () => drake.channel) / toTicks(1))).toBe(15);
    });

    it('until its target dies', () => {
      const [fight, drake] = breathing({ enemies: [fireproof(), fireproof()] });
      fight.enemy(0).health = 1;
      fight.until(() => fight.enemy(0).state === 'gone').ticks(1);
      expect(drake.channel).toBeNull();
      expect(drake.skillReadyAt - fight.battle.tick).toBe(toTicks(15));
    });

    it('until it is silenced', () => {
      const hush = {
        on: 'hurt',
        nth: 5,
        to: 'other',
        do: [{ act: 'status', status: 'silence', seconds: 1 }],
      };
      const [fight, drake] = breathing({ enemies: [fireproof({ effects: [hush] })] });
      expect(ticksUntil(fight, () => !drake.channel)).toBeLessThan(toTicks(5));
      expect(drake.statuses).toMatchObject([{ status: 'silence' }]);
    });
  });
});

describe('the Anchor', () => {
  const hurled = (rows, field = {}) => {
    const fight = arena(rows, {
      machines: { 1: recruitKit(ruleset, 'anchor', 1) },
      enemies: [post()],
      ...field,
    });
    return fight.until(() => fight.events('cast').length > 0).ticks(2);
  };

  it('hurls itself forward, and stuns what it lands beside', () => {
    const fight = hurled(['B..1..G.']);
    expect(fight.machine(1).tile).toEqual({ x: 5, z: 0 });
    expect(statusesOf(fight.enemy())).toContain('stun');
  });

  it('comes down short of a hole', () => {
    expect(hurled(['B..1.oG.', '........']).machine(1).tile).toEqual({ x: 4, z: 0 });
  });

  it("never leaves its owner's board, not even for a teammate's", () => {
    const zones = [TWO_BOARDS[0], { ...TWO_BOARDS[1], from: 5 }];
    expect(hurled(['B..1..G.....'], { zones }).machine(1).tile).toEqual({ x: 4, z: 0 });
  });
});

describe('a Raider', () => {
  const raider = { kit: recruitKit(ruleset, 'firebrand', 1), rules: rules(grantsAt('raider', 2, 'members')) };
  const raid = (rows, field = {}) =>
    arena(rows, { machines: { 1: raider }, enemies: [post()], ...field }).seconds(1.1);

  it('with nothing in range jumps into the way of a ground enemy, and keeps its charge', () => {
    const fight = arena(['B1.......G.', '...........'], { machines: { 1: raider }, enemies: [post()] }).ticks(
      29,
    );
    const { charge } = fight.machine(1);
    fight.ticks(1);
    expect(fight.machine(1).tile).toEqual({ x: 8, z: 0 });
    expect(fight.machine(1).charge).toBeGreaterThanOrEqual(charge);
  });

  it('does not jump at flyers', () => {
    expect(raid(['B1.......G.'], { enemies: [post({ locomotion: 'flyer' })] }).events('displace')).toEqual(
      [],
    );
  });

  it('tries the next enemy if there is no free tile by the first', () => {
    const rows = ['B1.....2G', '.........', '........G'];
    const fight = raid(rows, {
      machines: { 1: raider, 2: unit() },
      enemies: [post(), { kit: post(), gate: 1 }],
    });
    expect(fight.machine(1).tile).toEqual({ x: 7, z: 2 });
  });

  it("goes for its owner's enemies first, even on a teammate's board", () => {
    const enemies = [
      { kit: post(), seat: 1 },
      { kit: post(), gate: 1 },
    ];
    expect(raid(['B1......G..G'], { zones: TWO_BOARDS, enemies }).machine(1).tile).toEqual({ x: 10, z: 0 });
  });

  it('never lands on the strip between boards, or on an empty half', () => {
    expect(
      raid(['B1....G.....'], { zones: [TWO_BOARDS[0], { ...TWO_BOARDS[1], from: 8 }] }).events('displace'),
    ).toEqual([]);
    expect(raid(['B1.........G'], { zones: [TWO_BOARDS[0]] }).events('displace')).toEqual([]);
  });
});

describe('a repair drone', () => {
  const drip = {
    on: 'every',
    seconds: 1,
    to: { who: 'foes', where: [{ is: 'tagged', tag: 'patient' }] },
    do: [{ act: 'damage', type: 'true', amount: 200 }],
  };
  const clinic = () =>
    arena(['B132......G'], {
      machines: {
        1: recruitKit(ruleset, 'welder', 1),
        2: { kit: summonKit(ruleset, 'repair-drone', 1), summoner: 1 },
        3: unit({ tags: ['patient'] }),
      },
      enemies: [post({ effects: [drip] })],
    });

  it('deploys at the start where the player placed it, and repairs', () => {
    const fight = clinic();
    expect(fight.machine(2)).toMatchObject({ state: 'standing', tile: { x: 3, z: 0 } });
    expect(fight.seconds(3).events('repair', { from: fight.machine(2).id })).not.toEqual([]);
  });

  it('leaves no wreck, and deploys again when its owner casts', () => {
    const fight = clinic();
    const drone = fight.machine(2);
    fight.until(() => drone.state !== 'standing');
    expect(drone.state).toBe('gone');
    fight.until(() => drone.state === 'standing');
    expect(fight.events('cast').at(-1)).toMatchObject({ unit: fight.machine(1).id, tick: fight.battle.tick });
    expect(drone.tile).toEqual({ x: 3, z: 0 });
  });
});
