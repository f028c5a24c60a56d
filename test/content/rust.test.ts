/** The Rust on the ground that has rules of its own. */
import { describe, expect, it } from 'vitest';
import { enemyKit } from '../../sim/blueprint/catalogue.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { drawWave } from '../../sim/expedition/waves.ts';
import { TILE } from '../../sim/measures.ts';
import { arena, lost, statusesOf, unit } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';
import { quickStart } from './furnish.ts';

const ROAD = ['B..1........G'];
const executioner = (weapon = {}) =>
  unit({ weapon: { attack: 9999, type: 'true', ammunition: 1, ...weapon } });

describe('hounds', () => {
  it('come as a pack, through the gate of their alpha and just behind it', () => {
    const match = createExpedition(ruleset, quickStart('pack'));
    const sites = [{ ...match.sites[0], families: ['hounds'] }];
    const { groups } = drawWave(ruleset, { ...match, round: 6, sites }, []);
    const leader = groups.findIndex(({ enemy }) => enemy === 'alpha');
    expect(groups[leader + 1]).toMatchObject({ enemy: 'hound', count: 5, gate: groups[leader].gate });
    expect(groups[leader + 1].second).toBeGreaterThan(groups[leader].second);
  });

  it('are stronger beside their alpha, and scatter when it falls', () => {
    const machines = {
      1: { ...executioner(), brain: { targeting: 'strongest', movement: 'hold', standoff: 0 } },
    };
    const enemies = [enemyKit(ruleset, 'alpha'), { kit: enemyKit(ruleset, 'hound'), second: 1 }];
    const fight = arena(['...1.........', 'B...........G'], { machines, enemies }).seconds(2);
    const [alpha, hound] = [fight.enemy(0), fight.enemy(1)];
    const [{ attack }] = hound.kit.weapons;
    expect(hound.stats.weapons[0].attack).toBeGreaterThan(attack);
    expect(hound.stats.vulnerability).toBeLessThan(0);

    fight.until(() => alpha.state === 'gone').seconds(1);
    expect(statusesOf(hound)).toEqual(['fear']);
    expect(hound.stats.weapons[0].attack).toBe(attack);
  });

  it('a Vaulter clears the first blocker, and not the second', () => {
    const machines = { 1: unit({ block: 1 }), 2: unit({ block: 1 }) };
    const fight = arena(['B.2....1..G'], { machines, enemies: [enemyKit(ruleset, 'vaulter')] }).seconds(15);
    expect(fight.enemy().blocker).toBe(fight.machine(2).id);
  });

  it('a Fusetail goes off a second after it dies', () => {
    const machines = { 1: executioner({ max: 1 }) };
    const fight = arena(ROAD, {
      machines,
      enemies: [enemyKit(ruleset, 'fusetail'), { kit: enemyKit(ruleset, 'hound'), second: 30 }],
    });
    fight.until(() => fight.events('death').length > 0);
    expect(lost(fight.ticks(29).machine(1))).toBe(0);
    expect(lost(fight.ticks(1).machine(1))).toBeGreaterThan(100);
  });
});

describe('saboteurs', () => {
  const plotBy = (count, machines = {}) => {
    const enemies = Array.from({ length: count }, () => enemyKit(ruleset, 'saboteur'));
    const fight = arena(ROAD, { machines, enemies });
    return fight.until(() => fight.field.plot > 0);
  };
  const ticksToFinish = (fight) => {
    const begun = fight.battle.tick;
    return fight.until(() => fight.field.leaks.length > 0).battle.tick - begun;
  };

  it('stop short of the beacon, and their plot costs life while they stay', () => {
    const fight = plotBy(1);
    ticksToFinish(fight);
    expect(fight.field.leaks).toMatchObject([{ how: 'plot', life: ruleset.battle.leaks.plot }]);
    expect(fight.frame().units).toMatchObject([{ x: 6 * TILE, plotting: true }]);
  });

  it('plot faster the more there are', () => {
    expect(ticksToFinish(plotBy(3))).toBeLessThanOrEqual(ticksToFinish(plotBy(1)) / 3);
  });

  it('make no headway while silenced', () => {
    const hush = {
      on: 'every',
      seconds: 10,
      to: { who: 'foes' },
      do: [{ act: 'status', status: 'silence' }],
    };
    const fight = arena(ROAD, { enemies: [enemyKit(ruleset, 'saboteur')], commander: [hush] }).seconds(40);
    expect(fight.field.plot).toBe(0);
    expect(fight.field.leaks).toEqual([]);
  });
});

describe('a Blight Carrier', () => {
  it('starts an outbreak that runs through a huddle and spares a machine that stands apart', () => {
    const machines = { 1: unit({ block: 1 }), 2: unit(), 3: unit(), 4: unit() };
    const fight = arena(['B4.321....G'], { machines, enemies: [enemyKit(ruleset, 'blight-carrier')] });
    fight.until(() => statusesOf(fight.machine(3)).includes('blight')).seconds(2);
    expect([1, 2, 3, 4].map((piece) => statusesOf(fight.machine(piece)))).toEqual([
      ['blight'],
      ['blight'],
      ['blight'],
      [],
    ]);
    expect(lost(fight.machine(3))).toBeGreaterThan(0);
  });

  it('infects only those close by when it bursts', () => {
    const burstAt = (max) =>
      statusesOf(
        arena(ROAD, { machines: { 1: executioner({ max }) }, enemies: [enemyKit(ruleset, 'blight-carrier')] })
          .finish()
          .machine(1),
      );
    expect([burstAt(1), burstAt(4)]).toEqual([['blight'], []]);
  });
});

describe('a Splitter', () => {
  it('leaves three mites, which grow with the round and carry no bounty', () => {
    const modifiers = [{ source: { kind: 'round', id: '9' }, stat: 'health', flat: 0, percent: 100 }];
    const machines = { 1: executioner({ ammunition: 4, interval: 0.2 }) };
    const fight = arena(ROAD, {
      machines,
      enemies: [{ kit: enemyKit(ruleset, 'splitter'), bounty: 2, modifiers }],
    }).finish();
    const grown = 2 * enemyKit(ruleset, 'mite').base.health;
    expect(fight.named('mite').map(({ stats }) => stats.health)).toEqual([grown, grown, grown]);
    expect(fight.events('death')).toHaveLength(4);
    expect(fight.outcome().fields[0].forces[0].bounties).toEqual([{ seat: 0, credits: 2 }]);
  });
});

describe('a Stalker', () => {
  it('walks unharmed past a gun, unless something blocks it', () => {
    const harmTo = (block) =>
      arena(ROAD, {
        machines: { 1: unit({ block, weapon: {} }) },
        enemies: [enemyKit(ruleset, 'stalker')],
        limit: 20,
      })
        .finish()
        .enemy().tally.taken;
    expect(harmTo(0)).toBe(0);
    expect(harmTo(1)).toBeGreaterThan(0);
  });
});
