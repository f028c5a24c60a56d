import { describe, expect, test } from 'vitest';
import { giftLine } from '../../../renderer/hud/team/gift.ts';
import { livesOf } from '../../../renderer/hud/team/lives.ts';
import { isOnOtherBoard, placeOf } from '../../../renderer/hud/team/pings.ts';
import { jointDefenceLine, comingBattleLine, waitingLine } from '../../../renderer/hud/team/situation.ts';
import { paidForTeammate, verdictOf } from '../../../renderer/hud/wave/verdict.ts';
import { boundsOf } from '../../../renderer/scene/camera/bounds.ts';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { targetOnBoard } from '../../../renderer/scene/input/ping.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import { TILE } from '../../../sim/measures.ts';
import { plainItems, recruits, table } from '../../sim/expedition/table.ts';

const BOSS_ROUND = 14;

/** Each of three seats' views, once the helpers have held their wave and the others have not. */
function jointDefence(helpers) {
  const game = table({ seats: 'hhh' });
  for (const seat of helpers) game.at(seat).arm();
  game.readyAll();
  game.finishBattle();
  return [0, 1, 2].map((seat) => game.at(seat).view());
}

test('on joined boards a small screen frames a helper’s own, and for anyone else the front', () => {
  const [view] = jointDefence([0, 2]);
  const [rear, front] = view.battle.fields[0].seats;
  const showsBeacon = (seat) => boundsOf(shownBoardOf(view, seat, 0), 'own').min.x < 0;
  expect([rear, front, 1].map(showsBeacon)).toEqual([true, false, false]);
});

describe('the line about the team', () => {
  const linesIn = (views) => views.map(jointDefenceLine);

  test('tells a lone helper that they help, and the others who does', () => {
    const [helped, helping] = linesIn(jointDefence([1]));
    expect(helping).toMatch(/^You held/);
    expect(helped).toMatch(/^P1 fights the leaks/);
  });

  test('tells two helpers of each other', () => {
    expect(linesIn(jointDefence([0, 2]))).toEqual([
      expect.stringMatching(/^You and P2 join boards/),
      expect.stringMatching(/^P0 and P2 fight the leaks/),
      expect.stringMatching(/^You and P0 join boards/),
    ]);
  });

  test('tells one who is ready, and nobody else, whom they wait for', () => {
    const game = table({ seats: 'hhh' });
    game.do({ type: 'ready', ready: true });
    expect(waitingLine(game.view())).toBe('Waiting for P1 and P2.');
    expect(waitingLine(game.at(1).view())).toBeNull();
  });

  test('tells a player at 0 life who pays for their leaks', () => {
    const game = table({ seats: 'hhh' });
    [0, 9, 20].forEach((life, seat) => (game.at(seat).seat.life = life));
    expect(comingBattleLine(game.view())).toMatch(/Your leaks cost P2/);
    expect(comingBattleLine(game.at(1).view())).toBeNull();
  });

  test('names the partner before a boss, tells an odd player that they have none, and is silent alone', () => {
    const game = table({ seats: 'hhh', round: BOSS_ROUND });
    expect(comingBattleLine(game.at(1).view())).toMatch(/share this field with P0/);
    expect(comingBattleLine(game.at(2).view())).toMatch(/hold this field alone/);
    expect(comingBattleLine(table({ round: BOSS_ROUND }).view())).toBeNull();
  });
});

test('the summary of a round counts the leaks that teammates stopped', () => {
  const game = table({ seats: 'hh' });
  game.at(1).arm();
  game.fight();
  const { history } = game.view();
  const leaked = history[0].seats[0].leaks.length;
  expect(leaked).toBeGreaterThan(0);
  expect([0, 1].map((seat) => roundsFought(history, seat)[0].rescued)).toEqual([leaked, 0]);
  expect([0, 1].map((seat) => verdictOf(roundsFought(history, seat)[0]))).toEqual(['rescued', 'held']);
});

test('a player at 0 life who leaks has not held, and whoever pays with no leak of their own is told why', () => {
  const record = (life, lost, leaks) => ({ life, lost, earned: 0, salvage: [], machines: [], leaks });
  const history = [{ round: 1, kind: 'wave', seats: [record(0, 0, [{ how: 'plot' }]), record(28, 2, [])] }];
  const rounds = [0, 1].map((seat) => roundsFought(history, seat)[0]);
  expect(rounds.map(verdictOf)).toEqual(['covered', 'leaked']);
  expect(rounds.map(paidForTeammate)).toEqual([false, true]);
});

test('a finished plot stays in the summary after a joint defence', () => {
  const record = (leaks) => ({ round: 1, seats: [{ salvage: [], machines: [], leaks }] });
  const history = [record([{ how: 'plot' }, { how: 'beacon' }]), record([])];
  expect(roundsFought(history, 0)).toMatchObject([{ leaks: [{ how: 'plot' }], rescued: 1 }]);
});

test('against a boss the team’s lives fall with the pool, the healthiest first', () => {
  const game = table({ seats: 'hh', round: BOSS_ROUND });
  game.seat.life = 20;
  game.readyAll();
  while (game.match.battle.assault.life === 50) game.wait(1);
  const frame = frameOf(game.match.battle, 0, []);
  expect(livesOf(game.view().seats, frame)).toEqual([20, frame.assault.life - 20]);
  expect(livesOf(game.view().seats, null)).toEqual([20, 30]);
});

describe('a gift', () => {
  const [UNIT] = recruits();
  const [ITEM] = plainItems;

  /** What the first of three seats is told when the last gives it something. */
  function lineFor(of, prepare = () => {}) {
    const game = table({ seats: 'hhh' });
    prepare(game);
    game.at(1).grant(of);
    const piece = game.at(2).grant(of);
    const before = game.view();
    game.at(2).do({ type: 'give', piece, seat: 0 });
    expect(giftLine(game.view(), game.view())).toBeNull();
    return giftLine(before, game.view());
  }

  test('names the giver and the piece, and where it is', () => {
    expect(lineFor(UNIT)).toBe(`P2 gave you ${nameOf('unit', UNIT)}. It is on your bench.`);
    expect(lineFor(ITEM, (game) => game.fillBench())).toMatch(/^P2 gave you .* bench is full/);
  });

  test('that merged says so', () => {
    expect(lineFor(UNIT, (game) => game.field([UNIT, UNIT]))).toBe(
      `P2 gave you ${nameOf('unit', UNIT)}, and it merged with yours.`,
    );
    expect(lineFor(ITEM, (game) => game.grant(ITEM))).toMatch(`${nameOf('item', ITEM)}, and it merged`);
  });
});

describe('a ping', () => {
  const tile = { x: 4, z: 2 };

  test('on a tile shows to those who look at that board, and to no others', () => {
    const view = table({ seats: 'hh' }).view();
    const target = targetOnBoard(shownBoardOf(view, 1, null), { tile, subject: null });
    expect(placeOf(shownBoardOf(view, 1, null), null, target)).toEqual(tile);
    expect(placeOf(shownBoardOf(view, 0, null), null, target)).toBeNull();
  });

  test('on a partner’s machine shows on the mirrored half of the pair field', () => {
    const game = table({ seats: 'hh', round: BOSS_ROUND });
    const piece = game.at(1).deploy(game.at(1).grant(recruits()[0]), tile.x, tile.z);
    const target = { kind: 'piece', seat: 1, piece };
    expect(placeOf(shownBoardOf(game.view(), 0, null), null, target)).toEqual({ x: 24 - tile.x, z: tile.z });
  });

  test('on a partner’s bench is on another board, and on their half of the field is not', () => {
    const game = table({ seats: 'hh', round: BOSS_ROUND });
    const [fielded, benched] = [0, 1].map((index) => game.at(1).grant(recruits()[index]));
    game.at(1).deploy(fielded, tile.x, tile.z);
    const board = shownBoardOf(game.view(), 0, null);
    const isElsewhere = (piece) => isOnOtherBoard(board, { kind: 'piece', seat: 1, piece });
    expect([fielded, benched].map(isElsewhere)).toEqual([false, true]);
  });

  test('on an enemy follows it, and goes when it does', () => {
    const board = shownBoardOf(table({ seats: 'hh' }).view(), 0, null);
    const target = targetOnBoard(board, { tile, subject: { kind: 'fighter', unit: 7 } });
    const units = [{ id: 7, piece: 0, x: 2.5 * TILE, z: TILE }];
    expect(placeOf(board, { units }, target)).toEqual({ x: 2.5, z: 1 });
    expect(placeOf(board, { units: [] }, target)).toBeNull();
  });

  test('on nothing is not sent', () => {
    const board = shownBoardOf(table({ seats: 'hh' }).view(), 0, null);
    expect(targetOnBoard(board, { tile: null, subject: null })).toBeNull();
  });
});
