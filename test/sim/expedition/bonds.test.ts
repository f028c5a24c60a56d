import { describe, expect, it } from 'vitest';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { rehearsalOf } from '../../../sim/expedition/queries/rehearsal.ts';
import { ruleset } from '../../support/ruleset.ts';
import { recruits, table } from './table.ts';

const membersOf = (bond) =>
  ruleset.units.all.filter((unit) => [unit.foundry, ...unit.roles].includes(bond.id)).map(({ id }) => id);
const hammers = ruleset.bonds.all.find(({ steps }) => steps[0].runEffects.some(({ on }) => on === 'layers'));
const foundry = ruleset.bonds.all.find((bond) => bond.kind === 'foundry' && bond !== hammers);

describe('a bond', () => {
  it('counts distinct members on the board, and steps up at 2, 4 and 6', () => {
    const game = table();
    const members = membersOf(foundry);
    game.grant(members[1]);
    game.deploy(game.grant(members[0]), 5, 5);
    const steps = members.slice(0, 6).map((id, index) => {
      game.deploy(game.grant(id), 1 + index, 0);
      return game.bond(foundry.id).steps;
    });
    expect(steps).toEqual([0, 1, 1, 2, 2, 3]);
  });

  it('may count the bench too', () => {
    const bond = ruleset.bonds.all.find(({ countsBench }) => countsBench);
    const game = table();
    for (const id of membersOf(bond).slice(0, 2)) game.grant(id);
    expect(game.bond(bond.id)).toMatchObject({ members: 2, steps: 1 });
  });

  it('may have a step for exactly one member', () => {
    const bond = ruleset.bonds.all.find(({ steps }) => steps[0].exact);
    const game = table();
    const [first, second] = membersOf(bond);
    const grants = () =>
      rehearsalOf(ruleset, game.view(), 0, 0).fields[0].forces[0].machines[0].rules.map(
        ({ effect }) => effect,
      );
    const [alone] = bond.steps[0].grants[0].effects;
    game.deploy(game.grant(first), 1, 0);
    expect(grants()).toContain(alone);
    game.deploy(game.grant(second), 2, 0);
    expect(grants()).not.toContain(alone);
  });

  it('hands its members’ effects to them and to nobody else', () => {
    const game = table();
    game.field([...membersOf(foundry).slice(0, 2), recruits((unit) => unit.foundry !== foundry.id)[0]]);
    const { machines } = rehearsalOf(ruleset, game.view(), 0, 0).fields[0].forces[0];
    expect(machines.map(({ rules }) => rules.some(({ source }) => source.id === foundry.id))).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('layers', () => {
  it('last from round to round, and stop at 999', () => {
    const game = table();
    game.gain({ act: 'layers', bond: foundry.id, amount: 990 });
    game.fight();
    expect(game.bond(foundry.id).layers).toBe(990);
    game.gain({ act: 'layers', bond: foundry.id, amount: 50 });
    expect(game.bond(foundry.id).layers).toBe(999);
  });

  it('grow in battle', () => {
    const game = table();
    const effects = [{ on: 'start', to: 'self', do: [{ act: 'layers', bond: foundry.id, amount: 7 }] }];
    game.hold([], [{ holders: 'commander', effects }]);
    game.fight();
    expect(game.bond(foundry.id).layers).toBe(7);
  });

  it('scale the bond, as a prep card shows', () => {
    const game = table();
    const [piece] = game.field(membersOf(hammers).slice(0, 6));
    game.wear(piece, ruleset.items.all[0].id);
    const card = () => cardOf(game.match, { kind: 'piece', seat: 0, piece });
    const before = card();
    game.gain({ act: 'layers', bond: hammers.id, amount: 200 });
    expect(card().weapons[0].attack.value).toBeGreaterThan(before.weapons[0].attack.value);
    expect(card().live).toBe(false);
  });

  it('pay a hammer for every 25, and those passed while the bond was off when it comes on', () => {
    const game = table();
    const copies = () => game.all('item').reduce((sum, { level }) => sum + [1, 2, 4][level - 1], 0);
    game.gain({ act: 'layers', bond: hammers.id, amount: 60 });
    expect(copies()).toBe(0);
    const [piece] = game.field(membersOf(hammers).slice(0, 2));
    expect(copies()).toBe(2);
    game.do({ type: 'bench', piece });
    game.deploy(piece, 5, 5);
    game.gain({ act: 'layers', bond: hammers.id, amount: 14 });
    expect(copies()).toBe(2);
    game.gain({ act: 'layers', bond: hammers.id, amount: 1 });
    expect(copies()).toBe(3);
  });
});
