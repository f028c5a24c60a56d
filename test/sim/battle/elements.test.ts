import { describe, expect, test } from 'vitest';
import { ruleset } from '../../support/ruleset.ts';
import { arena, foe, lost, statusesOf, unit } from './arena.ts';

const tuning = ruleset.battle.elements;
const fill = (element, amount) => ({ act: 'buildUp', element, amount });
const at = (seconds, ...actions) => ({ on: 'every', seconds, limit: 1, to: { who: 'foes' }, do: actions });

function onEnemy(effects, traits = {}, attacker = {}) {
  const enemies = [foe({ speed: 0, health: 10_000, ...traits })];
  return arena(['B1.G'], { machines: { 1: unit({ effects, ...attacker }) }, enemies }).seconds(1);
}

function onMachine(effects, traits = {}) {
  return arena(['B1.G'], {
    machines: { 1: unit({ health: 10_000, ...traits }) },
    enemies: [foe({ speed: 0, effects })],
  }).seconds(1.1);
}

const gaugeOf = (fight) => fight.frame().units[1].gauge;

describe('gauges', () => {
  test('fill by build-up less element resistance, and burst at 1000; a boss at 2000', () => {
    expect(onEnemy([at(1, fill('burn', 1000))], { elementResistance: 25 }).enemy().gauges.burn).toBe(750);
    expect(onEnemy([at(1, fill('burn', 999))]).events('burst')).toHaveLength(0);
    expect(onEnemy([at(1, fill('burn', 1000))]).events('burst')).toHaveLength(1);
    expect(onEnemy([at(1, fill('burn', 1999))], { kind: 'boss' }).events('burst')).toHaveLength(0);
  });

  test('a weapon builds them up', () => {
    expect(
      onEnemy([], {}, { weapon: { buildUp: { element: 'shock', amount: 120 } } }).enemy().gauges.shock,
    ).toBe(120);
  });

  test('one burst freezes all four against filling and healing, and then all start from empty', () => {
    const effects = [
      at(0.5, fill('decay', 400)),
      at(1, fill('burn', 1000)),
      at(2, fill('shock', 1000)),
      at(3, { act: 'cleanse' }),
    ];
    const fight = onEnemy(effects).seconds(9.9);
    expect(fight.enemy().gauges).toEqual({ shock: 0, corrosion: 0, burn: 1000, decay: 400 });
    expect(fight.seconds(0.1).enemy()).toMatchObject({
      burst: null,
      gauges: { shock: 0, corrosion: 0, burn: 0, decay: 0 },
    });
  });

  test("a burst's damage takes no bonus from the attacker", () => {
    const attacker = { pierce: 100, modifiers: [{ stat: 'attack', percent: 500 }] };
    const fight = onEnemy([at(1, fill('corrosion', 1000))], { armour: 60 }, attacker);
    expect(lost(fight.enemy())).toBe(tuning.corrosion.damage - (60 - tuning.corrosion.armour));
  });

  test("a unit shows the gauge nearest to bursting, as a bar that shrinks; the table's order settles ties", () => {
    expect(gaugeOf(onEnemy([]))).toBeNull();
    expect(gaugeOf(onEnemy([at(1, fill('shock', 100), fill('decay', 700))]))).toEqual({
      element: 'decay',
      percent: 30,
      bursting: false,
    });
    expect(gaugeOf(onEnemy([at(1, fill('burn', 500), fill('corrosion', 500))])).element).toBe('corrosion');
  });

  test('in a burst it shows that element with a bar that grows back, and no status', () => {
    const fight = onEnemy([at(1, fill('burn', 1000))]).seconds(4);
    expect(fight.frame().units[1]).toMatchObject({
      gauge: { element: 'burn', percent: 40, bursting: true },
      statuses: [],
    });
  });
});

describe('bursts', () => {
  test('shock stuns a machine, and deals true damage', () => {
    const machine = onMachine([at(1, fill('shock', 1000))], { armour: 50, resistance: 50 }).machine(1);
    expect([statusesOf(machine), lost(machine)]).toEqual([['stun'], tuning.shock.damage]);
  });

  test('shock costs an enemy its next three attacks instead', () => {
    const fight = onEnemy([at(0.5, fill('shock', 1000))], { weapon: {} }).seconds(4);
    expect(statusesOf(fight.enemy())).toEqual([]);
    expect(fight.events('shot').map(({ tick }) => tick)).toEqual([1, 121]);
  });

  test('corrosion cuts armour for 10 s, and for 8 s on an enemy', () => {
    const [enemy, machine] = [onEnemy, onMachine].map((on) =>
      on([at(1, fill('corrosion', 1000))], { armour: 60 }).seconds(7.8),
    );
    const armours = () => [enemy.enemy().stats.armour, machine.machine(1).stats.armour];
    const cut = 60 - tuning.corrosion.armour;
    expect(armours()).toEqual([cut, cut]);
    for (const fight of [enemy, machine]) fight.seconds(2);
    expect(armours()).toEqual([60, cut]);
    machine.seconds(0.2);
    expect(armours()).toEqual([60, 60]);
  });

  test('burn lowers resistance by 20, and deals energy damage', () => {
    const enemy = onEnemy([at(1, fill('burn', 1000))], { resistance: 70 }).enemy();
    expect([enemy.stats.resistance, lost(enemy)]).toEqual([50, tuning.burn.damage / 2]);
  });

  test('decay silences, bars charge from any source, drains it, and hurts each second for 15 s', () => {
    const effects = [at(1, fill('decay', 1000)), at(3, { act: 'charge', amount: 50 })];
    const fight = onEnemy(effects, { recharge: 10, skill: { cost: 80, steps: [] } }).seconds(4);
    expect([fight.enemy().charge, fight.card(fight.enemy()).skill.state]).toEqual([
      60 - 4 * tuning.decay.drain,
      'silenced',
    ]);
    expect(fight.seconds(10.9).enemy().burst).not.toBeNull();
    expect(fight.seconds(0.1).enemy().burst).toBeNull();
    expect(fight.events('hit', { cause: 'overTime', damage: 'energy' })).toHaveLength(14);
  });
});
