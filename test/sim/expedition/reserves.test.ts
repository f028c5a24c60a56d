import { describe, expect, test } from 'vitest';
import { brokenInvariants } from '../../../sim/battle/invariants.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { hashState } from '../../../sim/hash.ts';
import { validExpedition } from '../../../sim/match/schema/validate.ts';
import { ruleset } from '../../support/ruleset.ts';
import { play, table } from './table.ts';

const TILE = { x: 2, z: 3 };
const hounds = (count, second) => [{ enemy: 'hound', count, gate: 1, second, bounty: 0 }];

/** The first seat is strong and soon done. The second has nothing, and its Rust comes late. */
function reinforced({ theirs = hounds(2, 20), ours = hounds(1, 1) } = {}) {
  const game = table({ seats: 'hh' });
  game.match.mixes = [ours, theirs];
  game.arm(3);
  const piece = game.deploy(game.grant('rivet', 3), 1, 6);
  game.do({ type: 'setReserve', piece, seat: 1, tile: TILE });
  const unitsOn = (field) => frameOf(game.match.battle, field, []).units;
  const visitor = () => unitsOn(1).find(({ look }) => look.sentBy === 0);
  const isHome = () => unitsOn(0).some((unit) => unit.piece === piece);
  const until = (check) => {
    while (!check()) {
      advance(game.match);
      expect(brokenInvariants(game.match.battle)).toEqual([]);
    }
  };
  return { game, piece, visitor, isHome, until };
}

describe('a reserve', () => {
  test('drops on its tile as its own field clears, is never on both, and its deeds are told', () => {
    const { game, piece, visitor, isHome, until } = reinforced();
    game.readyAll();
    until(() => {
      expect(isHome()).toBe(!visitor());
      return game.match.battle.fields[0].ending;
    });
    expect(visitor()).toMatchObject({ tileX: TILE.x, tileZ: TILE.z, seat: 1, piece: 0 });
    game.finishBattle();
    const [owner, helped] = game.match.history[0].seats;
    expect(helped).toMatchObject({ lost: 0, machines: [], help: [{ kind: 'reserve', by: 0, kills: 2 }] });
    expect(owner.machines.find((machine) => machine.piece === piece).kills).toBeGreaterThanOrEqual(2);
    expect(game.view().seats[0].reserve).toMatchObject({ piece, seat: 1 });
  });

  test('goes earlier for one command point, once', () => {
    const { game, visitor } = reinforced({ ours: hounds(1, 15) });
    game.readyAll();
    const [force] = game.match.battle.fields[0].forces;
    force.commandPoints = 0;
    expect(game.refused({ type: 'sendReserve' })).toBe('noCommandPoints');
    force.commandPoints = 2;
    game.do({ type: 'sendReserve' });
    expect(game.refused({ type: 'sendReserve' })).toBe('noReserve');
    advance(game.match);
    expect([force.commandPoints, visitor().look.id]).toEqual([1, 'rivet']);
    expect(game.at(1).refused({ type: 'orderMove', unit: visitor().id, to: { x: 2, z: 4 } })).toBe(
      'notYourMachine',
    );
  });

  test('costs nothing and stays at home once the teammate is done', () => {
    const { game, isHome, until } = reinforced({ ours: hounds(1, 30), theirs: hounds(1, 1) });
    game.readyAll();
    until(() => game.match.battle.fields[1].ending);
    expect(game.refused({ type: 'sendReserve' })).toBe('reserveNotNeeded');
    until(() => game.match.battle.over);
    expect(isHome()).toBe(true);
  });

  test('takes the nearest free tile if its own is taken', () => {
    const { game, visitor, until } = reinforced();
    game.at(1).deploy(game.at(1).grant('icicle'), TILE.x, TILE.z);
    game.readyAll();
    until(visitor);
    expect(Math.abs(visitor().tileX - TILE.x) + Math.abs(visitor().tileZ - TILE.z)).toBe(1);
  });

  test('keeps its own layers abroad', () => {
    const { game, visitor, until } = reinforced();
    game.seat.layers.anvil = 40;
    game.hold(
      [],
      [
        {
          holders: 'machines',
          effects: [
            {
              on: 'always',
              to: 'self',
              do: [
                { act: 'modify', stat: 'health', flat: { percent: 100_000, of: 'layers', bond: 'anvil' } },
              ],
            },
          ],
        },
      ],
    );
    game.readyAll();
    until(visitor);
    expect(visitor().maxHealth).toBeGreaterThan(40_000);
  });

  test('is home for the joint defence, in which the one who leaked casts through it', () => {
    const { game, piece, visitor, until } = reinforced({ theirs: [...hounds(1, 20), ...hounds(1, 500)] });
    game.readyAll();
    until(visitor);
    game.finishBattle();
    expect(game.view().battle).toMatchObject({
      kind: 'jointDefence',
      fields: [{ seats: [0], casters: [1] }],
    });
    const [{ teams, forces }] = game.match.battle.fields;
    const [machine, ...twins] = teams[0].units.filter((unit) => unit.kit.look.id === 'rivet');
    expect([machine.piece, machine.tile, twins]).toEqual([piece, { x: 1, z: 6 }, []]);

    const leaker = game.at(1);
    const [art] = leaker.seat.arts;
    for (const force of forces) force.commandPoints = 2;
    expect(leaker.refused({ type: 'orderMove', unit: machine.id, to: { x: 2, z: 6 } })).toBe(
      'notYourMachine',
    );
    leaker.do({ type: 'orderArt', art, unit: machine.id, at: { x: 3, z: 6 } });
    expect(forces.map(({ commandPoints }) => commandPoints)).toEqual([2, 2 - ruleset.arts.get(art).points]);
  });

  test('abroad is saved and restored, and holds nobody up if its owner leaves', () => {
    const { game, visitor, until } = reinforced();
    game.readyAll();
    until(visitor);
    const restored = play(validExpedition(ruleset, JSON.parse(JSON.stringify(game.match))));
    for (const each of [game, restored]) {
      closeSeat(each.match, 0);
      each.finishBattle();
    }
    expect([game.match.phase, game.match.round]).toEqual(['prep', 2]);
    expect(hashState(restored.match)).toBe(hashState(game.match));
  });

  test('stays named when it is merged into another copy', () => {
    const game = table({ seats: 'hh' });
    const [kept, piece] = game.field(['rivet', 'rivet']);
    game.do({ type: 'setReserve', piece, seat: 1, tile: TILE });
    game.buy('rivet');
    expect(game.view().seats[0].reserve).toMatchObject({ piece: kept, seat: 1 });
  });

  test('must be on the board, and have a tile that it can stand on', () => {
    const { game, piece } = reinforced();
    const naming = (changes) => game.refused({ type: 'setReserve', piece, seat: 1, tile: TILE, ...changes });
    expect([
      naming({ seat: 0 }),
      naming({ tile: { x: 0, z: 0 } }),
      naming({ piece: game.grant('ingot') }),
    ]).toEqual(['noSuchTeammate', 'offBoard', 'noReserve']);
    game.do({ type: 'bench', piece });
    expect(game.view().seats[0].reserve).toBeNull();
  });
});
