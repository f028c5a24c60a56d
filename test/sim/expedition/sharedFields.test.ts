/** Where a Raider and the Anchor may come down, on each of the fields that a run really builds. */
import { describe, expect, it } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { homeFieldOf, joinedFieldOf, pairFieldsOf } from '../../../sim/expedition/fights/fields.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import { fieldSpec, foe, rules, watch } from '../battle/arena.ts';
import { table } from './table.ts';

const [own, teammate] = table({ seats: 'hh' }).view().seats;
const ROW = 3;

const raids = ruleset.bonds.get('raider').steps[0].grants.flatMap((grant) => grant.effects);
const raider = { kit: recruitKit(ruleset, 'firebrand', 1), rules: rules(raids) };
const anchor = { kit: recruitKit(ruleset, 'anchor', 1) };

/** The machine starts in one column and an enemy stands in another. Gives the fight after a while. */
function fight({ layout }, machine, from, enemyAt, seconds) {
  const rows = layout.plateau.rows.map((row) => row.split(''));
  Object.assign(rows[ROW], { 0: 'B', [from]: '1', [enemyAt]: 'G' });
  const field = fieldSpec(
    rows.map((row) => row.join('')),
    { zones: layout.zones, machines: { 1: machine }, enemies: [foe({ health: 1_000_000, speed: 0 })] },
  );
  return watch(createBattle(ruleset, { seed: 'fields', limit: toTicks(60), fields: [field] })).seconds(
    seconds,
  );
}

function holderOf({ layout }, { x }) {
  return layout.zones.find(({ from, to }) => from <= x && x <= to)?.seat;
}

describe.each([
  { name: 'a joint defence of two', field: joinedFieldOf(ruleset, own, teammate), enemyAt: 20, landsWith: 1 },
  { name: 'a joint defence of one', field: homeFieldOf(own), enemyAt: 9, landsWith: 0 },
  {
    name: 'a pair’s boss field',
    field: pairFieldsOf(ruleset, [own, teammate])[0],
    enemyAt: 20,
    landsWith: 1,
  },
  { name: 'one player’s boss field', field: pairFieldsOf(ruleset, [own])[0], enemyAt: 20, landsWith: null },
])('on $name', ({ field, enemyAt, landsWith }) => {
  it('a Raider jumps to an enemy on any board that has a player, and to no other', () => {
    const raid = fight(field, raider, 1, enemyAt, 1.1);
    const hasJumped = raid.events('displace').length > 0;
    expect(hasJumped ? holderOf(field, raid.machine(1).tile) : null).toBe(landsWith);
  });

  it('the Anchor stops at the edge of its owner’s board', () => {
    const hurl = fight(field, anchor, 8, 10, 0);
    hurl.until(() => hurl.events('cast').length > 0).ticks(2);
    expect(hurl.machine(1).tile.x).toBe(own.layout.zones[0].to);
  });
});
