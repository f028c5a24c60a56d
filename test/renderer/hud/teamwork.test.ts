import { describe, expect, test } from 'vitest';
import { soundsOfChange } from '../../../renderer/audio/matchSounds.ts';
import { isAtWar } from '../../../renderer/director/snapshot.ts';
import { hintsFor } from '../../../renderer/hud/coach/hints.ts';
import { giftLine } from '../../../renderer/hud/team/gift.ts';
import { teamNewsOf } from '../../../renderer/hud/team/news.ts';
import { jointDefenceLine } from '../../../renderer/hud/team/situation.ts';
import { aimedDrop, plannedDrops } from '../../../renderer/scene/board/reserves.ts';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { answersOf, sectionsOf, waveRowsOf } from '../../../renderer/screens/teamPlan/waveRows.ts';
import { takesOrdersFrom } from '../../../renderer/store/subjects.ts';
import { awaitedAnswer, teamworkOf } from '../../../renderer/store/teamwork.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { answeringParts, canHurt, questionOf } from '../../../sim/expedition/queries/answers.ts';
import { grunt, recruits, table } from '../../sim/expedition/table.ts';
import { ruleset } from '../../support/ruleset.ts';

const BOSS_ROUND = 14;
const [UNIT] = recruits();
const GROUP = `${nameOf('enemy', grunt)} ×3`;

/** Three seats, each with two groups. */
function team() {
  const game = table({ seats: 'hhh' });
  const groups = [2, 3].map((count) => ({ enemy: grunt, count, gate: 1, second: 1, bounty: 0 }));
  game.match.mixes = game.match.seats.map(() => groups);
  return game;
}

/** What each seat is told of what `change` does. */
function toldOf(game, change) {
  const viewsOf = () => game.match.seats.map(({ index }) => game.at(index).view());
  const before = viewsOf();
  change();
  return viewsOf().map((view, seat) =>
    teamNewsOf(before[seat], view)
      .map(({ text }) => text)
      .join('\n'),
  );
}

const offer = { type: 'offerGroup', group: 1 };
const take = { type: 'takeGroup', from: 0, group: 1 };

describe('a trade', () => {
  test('is told to those whom each step concerns', () => {
    const game = team();
    const told = (seat, command) => toldOf(game, () => game.at(seat).do(command));
    expect(told(0, offer)).toEqual(['', `P0 offers ${GROUP}.`, `P0 offers ${GROUP}.`]);
    expect(told(2, { type: 'decline', seat: 0, reason: 'cannotHurt' })).toEqual([
      `P2 declines ${GROUP}: “too few of my machines can hit them”.`,
      '',
      '',
    ]);
    expect(told(1, take)).toEqual([`P1 takes ${GROUP} off your hands.`, '', '']);
    expect(told(1, { type: 'ready', ready: true })).toEqual(['', '', '']);
    expect(told(0, { type: 'cancelTrade' })).toEqual(['', `P0 asks to call off the trade of ${GROUP}.`, '']);
    expect(told(1, { type: 'keepTrade' })[0]).toBe(`The trade of ${GROUP} stands.`);
    game.do({ type: 'cancelTrade' });
    expect(told(1, { type: 'cancelTrade' })[0]).toBe(`The trade of ${GROUP} is off.`);
  });

  test('that has been fought is not said to be off in the next round', () => {
    const game = team();
    game.do(offer);
    game.at(1).do(take);
    expect(toldOf(game, () => game.fight())).toEqual(['', '', '']);
  });

  test('is heard when it is offered', () => {
    const game = team();
    const before = game.at(1).view();
    game.do(offer);
    expect(soundsOfChange({ view: before }, { view: game.at(1).view() })).toEqual(['asked']);
  });

  test('waits for the answer of those who could take it, and then for a ready partner’s consent', () => {
    const game = team();
    const awaited = () => [0, 1, 2].filter((seat) => awaitedAnswer(game.at(seat).view()));
    game.do(offer);
    expect(awaited()).toEqual([1, 2]);
    game.at(2).do({ type: 'decline', seat: 0, reason: 'no' });
    expect(awaited()).toEqual([1]);
    game.at(1).do(take);
    game.at(2).do(offer);
    expect(awaited()).toEqual([]);
    game.at(1).do({ type: 'ready', ready: true });
    game.do({ type: 'cancelTrade' });
    expect(awaited()).toEqual([1]);
  });

  test('is listed first, but for the player’s own offer, and ends the offering', () => {
    const game = team();
    const listed = (viewer, seat) => {
      const view = game.at(viewer).view();
      return waveRowsOf(view, view.seats[seat]).map(
        ({ index, trade, canOffer }) => `${index}${trade ? ' trade' : ''}${canOffer ? ' offer' : ''}`,
      );
    };
    game.do(offer);
    expect(listed(0, 0)).toEqual(['0 offer', '1 trade']);
    expect(listed(1, 0)).toEqual(['1 trade', '0']);
    game.at(1).do(take);
    expect(listed(0, 0)).toEqual(['null trade', '0']);
    expect(listed(1, 1)).toEqual(['2 trade', '0', '1']);
  });
});

test('the team plan counts the fielded machines that answer a group, and tells a board that cannot hit it', () => {
  const flyer = ruleset.enemies.all
    .map(({ id }) => enemyKit(ruleset, id))
    .find(({ locomotion }) => locomotion === 'flyer');
  const kitOf = (id) => recruitKit(ruleset, id, 1);
  const [harmless] = recruits(({ id }) => !canHurt(kitOf(id), flyer));
  const { id: enemy } = flyer.look;
  const [answer] = recruits(
    ({ id }) =>
      canHurt(kitOf(id), flyer) && answeringParts(ruleset, kitOf(id), questionOf(ruleset, enemy)).length > 0,
  );
  const game = team();
  const answers = () => answersOf(game.view().seats[0], enemy)?.map(({ look }) => look.id);
  game.field([harmless]);
  const benched = game.grant(answer);
  const rows = [enemy, grunt, enemy].map((each, index) => ({ index, group: { enemy: each } }));
  expect(answers()).toBeUndefined();
  expect(
    sectionsOf(game.view().seats, rows).map((section) => section.rows.map(({ index }) => index)),
  ).toEqual([[0, 2], [1]]);
  game.deploy(benched, 5, 0);
  expect(answers()).toEqual([answer]);
});

test.each([
  ['hb', `P1 is looking for ${nameOf('unit', UNIT)}.`],
  ['hbb', ''],
])('a bot’s wish is news only if it is the one teammate: %s', (seats, told) => {
  const game = table({ seats });
  const wish = { type: 'wish', ware: { kind: 'unit', of: UNIT }, wanted: true };
  expect(toldOf(game, () => game.at(1).do(wish))[0]).toBe(told);
});

test('a wish is told to the team, and a decline and a bought gift to the wisher', () => {
  const game = team();
  const [ware, name] = [{ kind: 'unit', of: UNIT }, nameOf('unit', UNIT)];
  const asked = `P0 is looking for ${name}.`;
  expect(toldOf(game, () => game.do({ type: 'wish', ware, wanted: true }))).toEqual(['', asked, asked]);
  expect(
    toldOf(game, () => game.at(1).do({ type: 'decline', seat: 0, wish: ware, reason: 'tooPoor' })),
  ).toEqual([`P1 will not send ${name}: “I cannot afford it”.`, '', '']);

  const before = game.view();
  game.at(2).offer(UNIT);
  game.at(2).do({ type: 'buy', slot: 0, for: 0 });
  expect(giftLine(before, game.view())).toBe(`P2 gave you ${name}. It is on your bench.`);
});

describe('a reserve', () => {
  const tile = { x: 4, z: 3 };
  function withReserve() {
    const game = team();
    const [piece] = game.field([UNIT]);
    const told = toldOf(game, () => game.do({ type: 'setReserve', piece, seat: 1, tile, facing: 'north' }));
    return { game, piece, told };
  }

  test('is marked on the teammate’s board for both, and follows the pointer while it is being moved', () => {
    const { game, piece, told } = withReserve();
    expect(told).toEqual(['', `P0 will send you ${nameOf('unit', UNIT)} as a reserve.`, '']);
    const boardOf = (viewer, seat) => shownBoardOf(game.at(viewer).view(), seat, null);
    for (const viewer of [0, 1])
      expect(plannedDrops(boardOf(viewer, 1), null)).toMatchObject([{ sender: 0, tile, facing: 'north' }]);
    expect(plannedDrops(boardOf(0, 2), null)).toEqual([]);

    const board = boardOf(0, 1);
    const aimAt = (pointedAt) => aimedDrop(board, { kind: 'reserving', piece, seat: 1 }, pointedAt);
    expect(plannedDrops(board, aimAt({ x: 2, z: 2 }))).toMatchObject([{ tile: { x: 2, z: 2 } }]);
    expect(aimAt(board.gates[0])).toBeNull();
  });

  test('that drops is told to both at once, and takes no orders there', () => {
    const { game } = withReserve();
    game.readyAll();
    game.wait(1);
    game.do({ type: 'sendReserve' });
    const { revision } = game.match;
    const name = nameOf('unit', UNIT);
    expect(toldOf(game, () => game.wait(0.1))).toEqual([
      `Your ${name} drops on P1’s board.`,
      `P0’s ${name} drops in to help you.`,
      '',
    ]);
    expect(game.match.revision).toBeGreaterThan(revision);
    const visitor = frameOf(game.match.battle, 1, []).units.find(({ look }) => look.sentBy === 0);
    expect([0, 1].map((seat) => takesOrdersFrom(visitor, game.at(seat).view()))).toEqual([false, false]);
  });
});

test('in a joint defence the one who leaked is told to cast, and can through the helpers’ machines', () => {
  const game = team();
  for (const seat of [0, 2]) game.at(seat).arm();
  game.readyAll();
  game.finishBattle();
  while (game.match.battle.fields[0].teams[1].units.length === 0) advance(game.match);
  const frame = frameOf(game.match.battle, 0, []);
  const commanded = (seat) =>
    new Set(
      frame.units.filter((unit) => takesOrdersFrom(unit, game.at(seat).view())).map((unit) => unit.seat),
    );
  expect([0, 1].map(commanded)).toEqual([new Set([0]), new Set([0, 2])]);
  expect(jointDefenceLine(game.at(1).view())).toMatch(/Cast your arts through their machines/);
  expect(isAtWar({ frame, beacons: game.view().battle.fields[0].layout.beacons })).toBe(true);
});

test('one seat has no teamwork and no hint on it, and before a boss there are only wishes', () => {
  const hintsIn = (game) =>
    hintsFor(game.view(), game.view().seats[0])
      .filter(({ target }) => target?.control === 'teamPlan')
      .map(({ id }) => id);
  expect(hintsIn(table({ seats: 'hb' }))).toEqual(['trade', 'reserve', 'wish']);
  expect(hintsIn(table())).toEqual([]);
  expect(teamworkOf(table({ seats: 'hb', round: BOSS_ROUND }).view())).toEqual({
    trade: false,
    reserve: false,
    wish: true,
  });
});
