import { describe, expect, it } from 'vitest';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { closeSeat, isAwaited, setSeatKind } from '../../../sim/expedition/seats.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { hashState } from '../../../sim/hash.ts';
import { plainItems, recruits, table } from './table.ts';

const [UNIT] = recruits();

describe('a gift', () => {
  it('moves a unit to the teammate, where it can merge, and its items stay behind', () => {
    const game = table({ seats: 'hh' });
    const piece = game.grant(UNIT);
    game.wear(piece, plainItems[0]);
    game.at(1).field([UNIT, UNIT]);
    game.do({ type: 'give', piece, seat: 1 });
    expect(game.seat.pieces).toMatchObject([{ kind: 'item' }]);
    expect(game.at(1).seat.pieces).toMatchObject([{ of: UNIT, level: 2, items: [] }]);
  });

  it.each([
    ['they take Ready back', (game) => game.at(1).do({ type: 'ready', ready: false })],
    ['their next prep', (game) => game.fight()],
  ])('leaves a ready player’s board alone, and merges when %s', (_, later) => {
    const game = table({ seats: 'hh' });
    const fielded = game.at(1).field([UNIT, UNIT]);
    game.at(1).do({ type: 'ready', ready: true });
    game.do({ type: 'give', piece: game.grant(UNIT), seat: 1 });
    expect(game.at(1).seat.pieces.map(({ place }) => place.on)).toEqual(['board', 'board', 'bench']);
    later(game);
    const fought = game.match.history[0]?.seats[1].machines.map(({ piece }) => piece);
    expect(fought ?? fielded).toEqual(fielded);
    expect(game.at(1).all('unit')).toMatchObject([{ level: 2 }]);
    expect(game.at(1).view().own.reward).toHaveLength(3);
  });

  it('can be received once a round', () => {
    const game = table({ seats: 'hhh' });
    const give = (from) => ({ type: 'give', piece: game.at(from).grant(plainItems[0]), seat: 2 });
    game.do(give(0));
    const second = give(1);
    expect(game.at(1).refused(second)).toBe('alreadyGifted');
    game.fight();
    game.at(1).do(second);
  });

  it('waits in the overflow row of a full bench', () => {
    const game = table({ seats: 'hh' });
    game.at(1).fillBench();
    game.do({ type: 'give', piece: game.grant(UNIT), seat: 1 });
    expect(game.at(1).seat.pieces.at(-1)).toMatchObject({ of: UNIT, place: { on: 'overflow' } });
  });

  it('needs a teammate', () => {
    const game = table({ seats: 'hhh' });
    const piece = game.grant(UNIT);
    closeSeat(game.match, 2);
    expect([0, 2, 3].map((seat) => game.refused({ type: 'give', piece, seat }))).toEqual(
      Array(3).fill('noSuchTeammate'),
    );
  });
});

describe('seats', () => {
  it('a closed one is not waited for, cannot act and has no field; the last cannot be closed', () => {
    const game = table({ seats: 'hh' });
    game.do({ type: 'ready', ready: true });
    expect([0, 1].map((seat) => isAwaited(game.match, seat))).toEqual([false, true]);
    closeSeat(game.match, 1);
    expect(game.view().battle.fields.map(({ seats }) => seats)).toEqual([[0]]);
    expect(game.at(1).refused({ type: 'speed', speed: 2 })).toBe('noSeat');
    expect(closeSeat(game.match, 0)).toBe(false);
  });

  it('the clock stops when one human is left, and runs again when a second is back', () => {
    const game = table({ seats: 'hh' });
    setSeatKind(game.match, 1, 'bot', 'Stand-in');
    expect(game.view()).toMatchObject({ alone: true, deadline: null, seats: [{}, { name: 'Stand-in' }] });
    setSeatKind(game.match, 1, 'human');
    expect(game.view().alone).toBe(false);
    expect(game.view().deadline).toBeGreaterThan(0);
  });

  it('a paused battle goes on when a second human sits down', () => {
    const game = table({ seats: 'hb' });
    game.readyAll();
    game.do({ type: 'pause', paused: true });
    setSeatKind(game.match, 1, 'human');
    expect(game.view().battle.paused).toBe(false);
  });

  it.each([
    ['prep', () => {}],
    ['battle', (game) => game.readyAll()],
  ])('closing the one that holds the last life loses the run, in the boss’s %s', (_, reach) => {
    const game = table({ seats: 'hb', round: 14 });
    game.seat.life = 0;
    reach(game);
    closeSeat(game.match, 1);
    expect(game.view()).toMatchObject({ phase: 'results', battle: null, results: { won: false } });
  });

  it('a closed one takes its life out of a boss battle’s pool', () => {
    const game = table({ seats: 'hb', round: 14 });
    game.readyAll();
    closeSeat(game.match, 1);
    game.wait(1);
    expect(game.match.battle.assault).toMatchObject({ life: 30, maxLife: 30 });
  });

  it('two players who act in the same instant both succeed, in either order', () => {
    const [first, second] = [
      [0, 1],
      [1, 0],
    ].map((order) => {
      const game = table({ seats: 'hh' });
      for (const seat of order) game.at(seat).do({ type: 'reroll' });
      return hashState(game.match);
    });
    expect(first).toBe(second);
  });
});

describe('a view', () => {
  it('shows everyone’s board, only its own shop, and no stream', () => {
    const game = table({ seats: 'hh' });
    game.at(1).field([UNIT]);
    const hidden = recruits().at(-1);
    game.at(1).offer(hidden);
    expect(game.view().seats[1].pieces).toMatchObject([{ of: UNIT }]);
    expect(JSON.stringify(game.view())).not.toMatch(
      new RegExp(`"${hidden}"|stream|${game.seat.stream.state}`),
    );
    expect(viewOf(game.match, null)).toMatchObject({ you: null, own: null });
  });

  it('and a card change nothing, in prep or in battle, so a player at 0 who comes back is still at 0', () => {
    const game = table({ seats: 'hh' });
    const [piece] = game.field([UNIT]);
    game.seat.life = 0;
    const look = () => {
      const before = hashState(game.match);
      expect(game.view().seats[0].life).toBe(0);
      const { live } = cardOf(game.match, { kind: 'piece', seat: 0, piece });
      expect(hashState(game.match)).toBe(before);
      return live;
    };
    expect(look()).toBe(false);
    game.readyAll();
    game.wait(2);
    expect(look()).toBe(true);
  });

  it('has no card for what does not exist', () => {
    const { match } = table();
    const subjects = [
      { kind: 'piece', seat: 3, piece: 1 },
      { kind: 'fighter', field: 0, unit: 1 },
      { kind: 'penned', enemy: match.hiddenBoss },
    ];
    expect(subjects.map((subject) => cardOf(match, subject))).toEqual([null, null, null]);
  });
});
