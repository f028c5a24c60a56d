import { describe, expect, test } from 'vitest';
import { arena, foe, unit } from './arena.ts';

const dummy = foe({ speed: 0, health: 1_000_000 });
const fightWith = (traits, enemy = dummy) =>
  arena(['B1.G'], { machines: { 1: unit(traits) }, enemies: [enemy] });
const strike = { to: 'target', do: [{ act: 'damage', amount: 1, type: 'true' }] };

describe('charge', () => {
  test('a battery starts half full, and gains its recharge less its upkeep once a second', () => {
    const fight = fightWith({ recharge: 10, upkeep: 3 });
    expect(fight.ticks(29).machine(1).charge).toBe(50);
    expect(fight.ticks(1).machine(1).charge).toBe(57);
    expect(fight.seconds(20).machine(1).charge).toBe(100);
  });

  test('shots cost charge', () => {
    expect(
      fightWith({ weapon: { shotCost: 4 } })
        .seconds(2.5)
        .machine(1).charge,
    ).toBe(38);
  });

  test('at zero a machine browns out: it stands idle, with no upkeep, until it is back at 10%', () => {
    const fight = fightWith({ recharge: 3, upkeep: 3, weapon: { shotCost: 10, interval: 0.2 } });
    const machine = fight.until(() => fight.machine(1).isBrownedOut).machine(1);
    expect(fight.events('shot')).toHaveLength(5);
    expect([fight.frame().units[0].brownOut, fight.card(machine).activity]).toEqual([true, 'brownOut']);
    fight.seconds(3);
    expect([machine.charge, machine.isBrownedOut, fight.events('shot').length]).toEqual([9, true, 5]);
    expect(fight.seconds(1).events('shot').length).toBeGreaterThan(5);
    expect(machine.tally.brownOutTicks).toBeGreaterThan(90);
  });

  test('a heavy gun waits for its whole cost, and its card says so', () => {
    const fight = fightWith({ recharge: 1, weapon: { shotCost: 60 } }).seconds(9);
    expect([fight.events('shot').length, fight.card(fight.machine(1)).activity]).toEqual([0, 'noCharge']);
    expect(fight.seconds(2).events('shot')).toHaveLength(1);
  });

  test('battery damage drains the target', () => {
    expect(
      fightWith({ weapon: { batteryDamage: 20 } })
        .ticks(1)
        .enemy().charge,
    ).toBe(30);
  });
});

describe('a skill', () => {
  test('casts when the charge covers its cost and a tenth of the capacity', () => {
    const fight = fightWith({ recharge: 1, weapon: {}, skill: { cost: 45, steps: [strike] } });
    expect(fight.seconds(4.9).events('cast')).toHaveLength(0);
    expect(fight.seconds(0.3).events('cast')).toHaveLength(1);
    expect(fight.machine(1).charge).toBe(10);
  });

  test('casts on a tank that has an enemy in reach and has not been hit', () => {
    const steps = [{ to: 'self', do: [{ act: 'shield', amount: 100, seconds: 5 }] }];
    const fight = fightWith({ weapon: {}, skill: { steps, needs: 'target' } }).ticks(5);
    expect([fight.machine(1).tally.taken, fight.machine(1).shield]).toEqual([0, 100]);
  });

  test('waits until it has something useful to do, and the card says what it lacks', () => {
    const mend = fightWith({
      skill: { steps: [{ to: { who: 'friends' }, do: [{ act: 'repair', amount: 50 }] }] },
    }).seconds(2);
    expect([mend.events('cast').length, mend.card(mend.machine(1)).skill.state]).toEqual([0, 'noFriend']);
    const attack = fightWith({ weapon: { max: 1 }, skill: { steps: [strike] } }).seconds(2);
    expect([attack.events('cast').length, attack.card(attack.machine(1)).skill.state]).toEqual([0, 'noFoe']);
  });

  test('that refunds its whole cost still casts at most once a second', () => {
    const refund = { to: 'self', do: [{ act: 'charge', amount: 30 }] };
    const casts = fightWith({ weapon: {}, skill: { steps: [strike, refund] } })
      .seconds(4)
      .events('cast');
    expect(casts.map(({ tick }) => tick)).toEqual([5, 35, 65, 95]);
  });

  test('does not cast under silence', () => {
    const effects = [
      { on: 'start', to: { who: 'foes' }, do: [{ act: 'status', status: 'silence', seconds: 2 }] },
    ];
    const fight = fightWith({ weapon: {}, skill: { steps: [strike] } }, foe({ speed: 0, effects })).seconds(
      1.9,
    );
    expect([fight.events('cast').length, fight.card(fight.machine(1)).skill.state]).toEqual([0, 'silenced']);
    expect(fight.seconds(0.5).events('cast')).toHaveLength(1);
  });
});

test('a machine that ended the last battle with no charge starts the next browned out', () => {
  const machines = { 1: { kit: unit(), condition: { health: 1000, charge: 0 } } };
  expect(arena(['B1.G'], { machines, enemies: [foe()] }).frame().units[0].brownOut).toBe(true);
});
