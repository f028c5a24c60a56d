import { describe, expect, it } from 'vitest';
import { createBattle } from '../../sim/battle/create.ts';
import { bossKit } from '../../sim/blueprint/catalogue.ts';
import { fieldSpec, unit, watch } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';

const ROWS = ['.1..............4.', 'B2...G......G...5B', '.3..............6.'];
const zones = [
  { seat: 0, from: 1, to: 8, mirrored: false },
  { seat: 1, from: 9, to: 16, mirrored: true },
];
const sturdy = { health: 1_000_000, weight: 1000 };
const fighter = unit({
  ...sturdy,
  weapon: { attack: 600, type: 'energy', max: 6, shotCost: 5, lobbed: true },
  targeting: 'weakest',
  recharge: 12,
  skill: { steps: [{ to: 'target', do: [{ act: 'damage', amount: 300, type: 'energy' }] }] },
});

function fightOf({ id, pairRule }, east, hasRule = true) {
  const machines = Object.fromEntries(
    [1, 2, 3, 4, 5, 6].map((symbol) => [symbol, symbol <= 3 ? fighter : { kit: east, seat: 1, side: 0 }]),
  );
  const enemies = [0, 1].map((half) => ({ kit: bossKit(ruleset, id), gate: half, beacon: half, seat: half }));
  const fields = [{ ...fieldSpec(ROWS, { machines, zones, enemies }), ...(hasRule && { pairRule }) }];
  const assault = { bossHealth: 200_000, life: 999 };
  return watch(createBattle(ruleset, { seed: 'pair', limit: 1200, assault, fields }));
}

describe.each(ruleset.bosses.all)('the pair rule of $id', (boss) => {
  it('is beaten by two armies that fight', () => {
    const fight = fightOf(boss, fighter);
    fight.until(() => fight.events('pairRule', { status: 'beaten' }).length > 0);
    expect(fight.events('pairRule', { status: 'missed' })).toEqual([]);
  });

  it('costs an army whose partner does nothing', () => {
    const [withRule, without] = [true, false].map((hasRule) =>
      fightOf(boss, unit(sturdy), hasRule).seconds(30),
    );
    expect(withRule.events('pairRule', { status: 'beaten' })).toEqual([]);
    expect(withRule.battle.assault.bossHealth).toBeGreaterThan(without.battle.assault.bossHealth);
  });
});
