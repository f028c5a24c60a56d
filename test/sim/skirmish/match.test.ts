import { describe, expect, test } from 'vitest';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { hashState } from '../../../sim/hash.ts';
import { skirmishMode } from '../../../sim/match/skirmish.ts';
import { TILE, toTicks } from '../../../sim/measures.ts';
import { builtInArmy, costOfArmy, faultsOfArmy } from '../../../sim/workshop/army.ts';
import { computerArmy, rulesOf } from '../../../sim/skirmish/rules.ts';
import { ruleset } from '../../support/ruleset.ts';
import { finish } from '../expedition/table.ts';
import { armyOf, design } from '../workshop/designs.ts';

const gunner = design('scamp', 'autogun', 'dry-cell', 'charger');
const [ONE, THREE] = [armyOf(gunner), armyOf(gunner, gunner, gunner)];
const READY = { type: 'ready', ready: true };

/** Seats are a string: `h` is a human and `b` the computer. */
function open(kinds = 'hh', options = {}) {
  const seats = kinds.split('').map((kind) => ({ name: kind, kind: kind === 'h' ? 'human' : 'bot' }));
  return play(skirmishMode.start(ruleset, { options: { seed: 'test', ...options }, seats }));
}

function play(match) {
  const send = (seat, command) => match.apply({ type: 'command', seat, command });
  return Object.assign(match, {
    send,
    muster: (seat, army) => send(seat, { type: 'muster', army }),
    phase: () => match.view(null).phase,
    wait(ticks) {
      for (let tick = 0; tick < ticks; tick++) match.advance();
    },
    finish() {
      while (match.battle) match.advance();
      return match.view(null).report;
    },
  });
}

function fight(blue, red, options?) {
  const game = open('hh', options);
  for (const [seat, army] of [blue, red].entries()) {
    expect(game.muster(seat, army)).toBeNull();
    game.send(seat, READY);
  }
  return game;
}

describe('placement', () => {
  test('an army over a cap is refused with the amount, and changes nothing', () => {
    const cost = costOfArmy(ruleset, THREE);
    const game = open('hh', { costCap: cost - 7 });
    const before = hashState(game.state);
    expect(game.muster(0, THREE)).toEqual({ code: 'overCostCap', values: { over: 7, cap: cost - 7 } });
    expect(hashState(game.state)).toBe(before);
    expect(open('hh', { costCap: cost }).muster(0, THREE)).toBeNull();
    expect(open('hh', { unitCap: 1 }).muster(0, THREE)).toEqual({
      code: 'overUnitCap',
      values: { over: 2, cap: 1 },
    });
  });

  test('an empty or unbuildable army is refused, and nobody is ready without one', () => {
    const game = open();
    expect(game.muster(0, armyOf())).toEqual({ code: 'emptyArmy' });
    expect(game.muster(0, armyOf(gunner, design('scamp', 'no-such-part')))).toEqual({
      code: 'unbuildable',
      values: { number: 2 },
    });
    expect(game.send(0, READY)).toEqual({ code: 'emptyArmy' });
  });

  test('neither the other side nor a spectator learns anything of an army before the fight', () => {
    const [small, large] = [open(), open()];
    small.muster(1, ONE);
    large.muster(1, THREE);
    for (const viewer of [0, null]) {
      expect(large.view(viewer)).toEqual(small.view(viewer));
      expect(large.card({ kind: 'piece', seat: 1, piece: 1 }, 0, viewer)).toBeNull();
    }
    expect(large.view(1).seats[1].pieces).toHaveLength(3);
    expect(large.card({ kind: 'piece', seat: 1, piece: 1 }, 0, 1).look.name).toBe(gunner.name);
    expect(fight(ONE, THREE).view(null).seats[1].pieces).toHaveLength(3);
  });

  test('a machine moves within its zone, swaps with a friend, and starts the fight mirrored if it is red', () => {
    const game = open();
    const deploy = (tile) => game.send(1, { type: 'deploy', piece: 1, tile, facing: 'east' });
    game.muster(0, ONE);
    game.muster(1, THREE);
    expect(deploy({ x: 4, z: 0 })).toEqual({ code: 'offBoard' });
    expect(deploy({ x: 3, z: 2 })).toBeNull();
    expect(game.view(1).seats[1].pieces.map(({ place }) => place.tile.z)).toEqual([2, 1, 0]);
    game.send(1, READY);
    expect(deploy({ x: 0, z: 0 })).toEqual({ code: 'alreadyReady' });
    game.send(0, READY);

    const { layout, teams } = game.battle.state.fields[0];
    const moved = teams[1].units.find(({ piece }) => piece === 1);
    expect(moved).toMatchObject({ tile: { x: layout.plateau.width - 4, z: 2 }, facing: 'west' });
  });

  test('between two humans the clock starts the fight, and lends an army to one who has none', () => {
    const game = open();
    game.muster(0, ONE);
    game.wait(toTicks(ruleset.workshop.skirmish.placementSeconds) - 1);
    expect(game.phase()).toBe('prep');
    game.wait(1);
    expect(game.phase()).toBe('battle');
    expect(game.view(null).seats.map(({ builtIn }) => builtIn !== null)).toEqual([false, true]);
  });

  test('against the computer nothing counts down', () => {
    const game = open('hb');
    expect([game.pace, game.view(0).deadline]).toEqual([0, null]);
    game.muster(0, ONE);
    game.send(0, READY);
    expect(game.phase()).toBe('battle');
  });

  test('the computer fields each rung of the ladder whole, and keeps within lower caps', () => {
    const low = { cost: 500, units: 2 };
    for (const builtIn of ruleset.armies.all) {
      expect(computerArmy(ruleset, 'test', rulesOf(ruleset).caps, builtIn.id).army.units).toEqual(
        builtInArmy(builtIn).units,
      );
      expect(faultsOfArmy(ruleset, computerArmy(ruleset, 'test', low, builtIn.id).army, low)).toEqual([]);
    }
  });
});

describe('the fight', () => {
  const walk = (game) => {
    const unit = game.battle.state.fields[0].teams[0].units.find(({ piece }) => piece === 1);
    return game.send(0, { type: 'orderMove', unit: unit.id, to: { x: 2, z: 0 } });
  };

  test('orders are taken unless the room has turned them off', () => {
    expect(walk(fight(ONE, ONE))).toBeNull();
    expect(walk(fight(ONE, ONE, { orders: false }))).toEqual({ code: 'ordersOff' });
  });

  test('only a lone player can pause or skip', () => {
    const alone = open('hb');
    alone.muster(0, ONE);
    alone.send(0, READY);
    for (const [command, pace] of [
      [{ type: 'pause', paused: true }, 0],
      [{ type: 'skipBattle' }, Infinity],
    ]) {
      expect(fight(ONE, ONE).send(0, command)).toEqual({ code: 'notAlone' });
      alone.send(0, command);
      expect(alone.pace).toBe(pace);
    }
  });

  test('the view says who holds the centre, and a side that hides loses by it', () => {
    const hider = armyOf(design('pillbox', 'cleaver', 'dry-cell', 'sentry'));
    const { layout } = open().state;
    const game = fight(hider, hider);
    const holder = game.battle.state.fields[0].teams[1].units.find(({ piece }) => piece === 1);
    expect(game.view(null).centre).toEqual({ holder: null, seconds: [0, 0] });
    holder.tile = holder.post = { x: layout.plateau.width / 2, z: 3 };
    game.wait(toTicks(2));
    expect(game.view(null).centre).toEqual({ holder: 1, seconds: [0, 2] });
    expect(game.finish().verdict).toMatchObject({ winner: 1, by: 'centre' });
  });

  test('a match that is saved and restored in mid-fight ends the same', () => {
    const game = fight(THREE, ONE);
    game.wait(40);
    const restored = play(skirmishMode.restore(ruleset, JSON.parse(JSON.stringify(game.state))));
    expect(restored.finish()).toEqual(game.finish());
    expect(hashState(restored.state)).toBe(hashState(game.state));
  });
});

test('the report names the winner, and a rematch waits for both and keeps the armies and the score', () => {
  const game = fight(THREE, ONE);
  const { verdict, machines } = game.finish();
  expect(verdict).toMatchObject({ winner: 0, by: 'survival' });
  expect(machines.map((army) => army.length)).toEqual([3, 1]);
  expect(game.progress.isOver).toBe(true);

  game.send(0, READY);
  expect(game.phase()).toBe('results');
  game.send(1, READY);
  expect(game.view(0)).toMatchObject({ phase: 'prep', bout: 2, report: null });
  expect(game.view(0).seats).toMatchObject([
    { wins: 1, ready: false, army: { cost: costOfArmy(ruleset, THREE) } },
    { wins: 0, ready: false, army: null },
  ]);
});

describe('the computer in a fight', () => {
  /** Each order that it gave, with the sides of the machines that stood on the tile. */
  function ordersOf(kinds, options) {
    const [human, computer] = [kinds.indexOf('h'), kinds.indexOf('b')];
    const game = open(kinds, options);
    game.muster(human, builtInArmy(ruleset.armies.all[0]));
    game.send(human, READY);
    const decide = game.createBot(computer);
    const given = [];
    for (; game.battle && !game.battle.state.over; game.wait(toTicks(1))) {
      const order = finish(decide());
      if (!order) continue;
      const at = order.at ?? order.to;
      const there = frameOf(game.battle.state, 0, []).units.filter(
        ({ x, z, wreck }) => !wreck && Math.round(x / TILE) === at.x && Math.round(z / TILE) === at.z,
      );
      expect(game.send(computer, order)).toBeNull();
      given.push({ art: order.art, onOwn: there.every(({ side }) => side === computer) });
    }
    return given;
  }

  test.each(['hb', 'bh'])('shells the other side and not its own, seated %s', (kinds) => {
    const barrages = ordersOf(kinds, {}).filter(({ art }) => art === 'barrage');
    expect(new Set(barrages.map(({ onOwn }) => onOwn))).toEqual(new Set([false]));
  });

  test.each(['hb', 'bh'])('sends a machine that would have waited to the centre, seated %s', (kinds) => {
    const [human, computer] = [kinds.indexOf('h'), kinds.indexOf('b')];
    const centreTicksAfterFourSeconds = (hasOrders) => {
      const game = open(kinds);
      const waiter = armyOf(design('scamp', 'cleaver', 'dry-cell', 'sentry')).units[0];
      game.muster(computer, { name: '', units: [{ ...waiter, tile: { x: 3, z: 3 } }] });
      game.muster(human, armyOf(design('tripod', 'cleaver', 'dry-cell', 'sentry')));
      game.send(human, READY);
      if (hasOrders) expect(game.send(computer, finish(game.createBot(computer)()))).toBeNull();
      game.wait(toTicks(4));
      return game.battle.state.fields[0].teams[computer].centreTicks;
    };
    expect(centreTicksAfterFourSeconds(false)).toBe(0);
    expect(centreTicksAfterFourSeconds(true)).toBeGreaterThan(toTicks(2));
  });

  test('gives no orders in a room that has turned them off', () => {
    expect(ordersOf('hb', { orders: false })).toEqual([]);
  });
});
