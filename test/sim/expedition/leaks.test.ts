import { describe, expect, it } from 'vitest';
import { advance, paceOf } from '../../../sim/expedition/advance.ts';
import { lossesOf } from '../../../sim/expedition/fights/losses.ts';
import { ruleset } from '../../support/ruleset.ts';
import { elite, grunt, table, tuning } from './table.ts';
import { moveOptions } from '../../../sim/battle/orders/aiming.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';

const lives = (game) => game.match.seats.map((seat) => seat.life);
const machinesOf = (game) => game.match.battle.fields[0].teams[0].units.filter((unit) => unit.piece !== 0);

/** A wave battle that the seats marked `x` hold and those marked `.` let through. */
function afterWave(armies, prepare = () => {}) {
  const game = table({ seats: 'h'.repeat(armies.length) });
  armies.split('').forEach((army, seat) => army === 'x' && game.at(seat).arm(4));
  game.send(grunt, 3);
  prepare(game);
  game.readyAll();
  return game;
}

describe('a leak', () => {
  it.each([
    ['costs 1 life', grunt, 4, 4],
    ['costs 3 for an elite', elite.id, 1, 3],
    ['costs at most the cap a round', grunt, tuning.leakCap + 4, tuning.leakCap],
  ])('%s', (_, enemy, count, lost) => {
    const game = table();
    game.send(enemy, count);
    game.fight();
    expect(game.match.history).toMatchObject([{ kind: 'wave', seats: [{ lost, life: 30 - lost }] }]);
  });

  it('shows as pending the moment that it happens', () => {
    const game = afterWave('.');
    const { revision } = game.match;
    while (game.match.revision === revision) advance(game.match);
    expect(game.view().seats[0]).toMatchObject({ life: 30, pendingLoss: 1 });
  });

  it('ends a solo run at 0 life', () => {
    const game = afterWave('.', ({ seat }) => (seat.life = 2));
    game.finishBattle();
    expect(game.view()).toMatchObject({ phase: 'results', results: { won: false }, seats: [{ life: 0 }] });
  });

  it('of a player at 0 costs the teammate with the most life, and that player plays on', () => {
    const game = afterWave('...', ({ match }) =>
      [0, 9, 20].forEach((life, seat) => (match.seats[seat].life = life)),
    );
    game.finishBattle();
    expect(lives(game)).toEqual([0, 6, 14]);
    game.do({ type: 'reroll' });
  });

  it('loses the run when all are at 0', () => {
    const game = afterWave('..', ({ match }) =>
      [0, 5].forEach((life, seat) => (match.seats[seat].life = life)),
    );
    game.finishBattle();
    expect(game.match.results.won).toBe(false);
  });
});

describe('salvage', () => {
  it('a destroyed elite that names one of its parts drops it as an item', () => {
    const game = table();
    game.arm();
    game.send(game.invent('enemies', { ...elite, salvage: 'reactive-plate' }), 1);
    game.fight();
    expect(game.all('item')).toMatchObject([{ of: 'reactive-plate' }]);
    expect(game.match.history[0].seats[0].salvage).toEqual(['reactive-plate']);
  });
});

describe('joint defence', () => {
  it.each(['xx', '..'])('does not happen for %s', (armies) => {
    const game = afterWave(armies);
    game.finishBattle();
    expect(game.match).toMatchObject({ phase: 'prep', round: 2 });
  });

  it('a lone helper fights all the leaks on its own board, and what it kills costs nothing', () => {
    const game = afterWave('.x.');
    game.finishBattle();
    const { battle, seats } = game.view();
    expect(battle).toMatchObject({ kind: 'jointDefence', fields: [{ seats: [1], layout: seats[1].layout }] });
    expect(game.match.battle.fields[0].spawns).toHaveLength(6);
    game.finishBattle();
    expect(lives(game)).toEqual([30, 30, 30]);
  });

  it('the two healthiest of three helpers stand on joined boards, with a causeway, one beacon and the east gates', () => {
    const game = afterWave('x.xx');
    while (!game.match.battle.over) advance(game.match);
    for (const unit of machinesOf(game)) unit.health = 1;
    game.finishBattle();
    const [{ seats, layout }] = game.view().battle.fields;
    expect(new Set(seats)).toEqual(new Set([2, 3]));
    expect([layout.plateau.width, layout.plateau.depth]).toEqual([24, 7]);
    expect(layout.zones).toMatchObject([
      { from: 1, to: 9 },
      { from: 14, to: 22 },
    ]);
    expect([layout.beacons.map(({ x }) => x), layout.gates.map(({ x }) => x)]).toEqual([[0], [23, 23, 23]]);
    const own = game
      .at(seats[1])
      .all('unit')
      .map(({ place }) => place.tile.x + 13);
    expect(
      machinesOf(game)
        .filter(({ seat }) => seat === seats[1])
        .map(({ tile }) => tile.x),
    ).toEqual(own);
  });

  it('the helpers take turns at the front', () => {
    const game = afterWave('xx.');
    const fronts = [1, 2].map(() => {
      game.finishBattle();
      const [, front] = game.view().battle.fields[0].seats;
      game.finishBattle();
      game.send(grunt, 3);
      game.readyAll();
      return front;
    });
    expect(new Set(fronts)).toEqual(new Set([0, 1]));
  });

  it('helpers keep their health, a machine that was down starts down, and leaks keep their wounds', () => {
    const game = afterWave('x.');
    while (!game.match.battle.over) advance(game.match);
    const [down, hurt] = machinesOf(game);
    [down.health, hurt.health] = [0, Math.round(hurt.stats.health / 2)];
    game.match.battle.fields[1].leaks[0].health = 250;
    game.finishBattle();
    const [stillDown, stillHurt] = machinesOf(game);
    expect(stillDown.health).toBe(0);
    expect(stillHurt.health / stillHurt.stats.health).toBeCloseTo(0.5, 1);
    expect(game.match.battle.fields[0].spawns.map(({ health }) => health)).toContain(250);
  });

  it('a machine that starts down does nothing at the start', () => {
    const game = afterWave('x.', (prep) => {
      prep.deploy(prep.grant('eclipse'), 8, 6);
    });
    while (!game.match.battle.over) advance(game.match);
    machinesOf(game).at(-1).health = 0;
    const [neighbour] = game.seat.pieces;
    neighbour.place = { on: 'board', tile: { x: 9, z: 6 }, facing: 'east' };
    game.finishBattle();
    expect(machinesOf(game).map(({ state }) => state)).toEqual([...Array(4).fill('standing'), 'wreck']);
  });

  it('a machine that was ordered elsewhere starts on its prep tile', () => {
    const game = afterWave('x.');
    const walker = machinesOf(game).find(({ stats }) => stats.move > 0);
    const { tile } = walker;
    const [to] = moveOptions(ruleset, game.seat.layout, frameOf(game.match.battle, 0, []), walker.id);
    game.do({ type: 'orderMove', unit: walker.id, to });
    expect(walker.post).toEqual(to);
    game.finishBattle();
    expect(machinesOf(game).find(({ piece }) => piece === walker.piece).tile).toEqual(tile);
  });

  it('what survives costs the player who first leaked it, and the helper nothing', () => {
    const game = afterWave('x.');
    game.finishBattle();
    for (const spawn of game.match.battle.fields[0].spawns)
      spawn.kit = { ...spawn.kit, base: { ...spawn.kit.base, health: 9e6 } };
    game.finishBattle();
    expect(lives(game)).toEqual([30, 27]);
  });

  it('never costs more than the leaks would have, and cannot undo a plot', () => {
    const { seats } = table({ seats: 'hh' }).match;
    const leak = (how, life) => ({ seat: 0, how, life });
    expect(lossesOf(ruleset, seats, [leak('beacon', 1)], [leak('beacon', 1), leak('beacon', 1)])).toEqual([
      1, 0,
    ]);
    expect(lossesOf(ruleset, seats, [leak('beacon', 1), leak('plot', 2)], [])).toEqual([2, 0]);
  });

  it('a helper earns half of a rescued bounty', () => {
    const game = afterWave('.x', (each) =>
      each.gain({ act: 'bounty', enemy: grunt, count: 2, battles: 1, credits: 4 }),
    );
    game.fight();
    expect(game.match.history[1].seats.map(({ earned }) => earned)).toEqual([0, 4]);
  });
});

describe('the pace of a battle', () => {
  it('one human can pause it, speed it up and skip it, and none of that changes how it goes', () => {
    const [game, unhurried] = [afterWave('x'), afterWave('x')];
    const paces = [{ type: 'speed', speed: 4 }, { type: 'pause', paused: true }, { type: 'skipBattle' }].map(
      (command) => {
        game.do(command);
        return paceOf(game.match);
      },
    );
    expect(paces).toEqual([4, 0, Infinity]);
    game.finishBattle();
    unhurried.finishBattle();
    expect(game.match.history).toEqual(unhurried.match.history);
  });

  it('two humans can only set the speed', () => {
    const game = afterWave('..');
    expect([{ type: 'pause', paused: true }, { type: 'skipBattle' }].map(game.refused)).toEqual([
      'notAlone',
      'notAlone',
    ]);
    game.do({ type: 'speed', speed: 2 });
    expect(paceOf(game.match)).toBe(2);
  });

  it('orders reach the battle, for a seat’s own machines only', () => {
    const game = afterWave('x.');
    const [{ id, tile }] = machinesOf(game);
    const order = { type: 'orderArt', art: game.seat.arts[1], unit: id, at: tile };
    expect(game.at(1).refused(order)).toBe('notYourMachine');
    game.do(order);
    game.wait(0.1);
    expect(game.match.battle.fields[0].forces[0].commandPoints).toBe(1);
  });
});
