/** Each feat is earned by a staged run, and is not by one that misses it by a little. */
import { Color } from 'three';
import { describe, expect, test } from 'vitest';
import text from '../../../content/text/en/record.json';
import { dailyOptions } from '../../../sim/challenge/daily.ts';
import { atStep } from '../../../sim/challenge/steps.ts';
import { signatureIdOf } from '../../../sim/blueprint/recruits.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { activeBondsOf } from '../../../sim/expedition/bonds.ts';
import { roundsOf } from '../../../sim/expedition/calendar.ts';
import { reviewLastStand } from '../../../sim/expedition/lastStand.ts';
import { gainUnit } from '../../../sim/expedition/pieces/holdings.ts';
import { earnedBy } from '../../../sim/record/earned.ts';
import { earnedFeats } from '../../../sim/record/feats.ts';
import { recordSchema } from '../../../sim/stored/record.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, plainItems, recruits, table, tuning } from '../expedition/table.ts';

const ORIGIN = { id: '0'.repeat(16), startedAt: 0 };
const FOUNDRIES = ruleset.bonds.all.filter(({ kind }) => kind === 'foundry').map(({ id }) => id);
const unitsThat = (fits) => ruleset.units.all.filter(fits).map(({ id }) => id);
const ofFoundry = (wanted) => unitsThat(({ foundry }) => foundry === wanted);
const moving = (...ways) => unitsThat(({ chassis }) => ways.includes(ruleset.parts.get(chassis).locomotion));
const twistsThatAre = (wanted) =>
  ruleset.twists.all.filter(({ temper }) => temper === wanted).map(({ id }) => id);
const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));

/** `stage` arranges the last prep of a short run. Then the boss falls at once, or else the beacon does. */
function featsOf({
  kills = 100,
  stage = () => {},
  afterwards = () => {},
  bossFalls = () => true,
  ...options
} = {}) {
  const length = options.length ?? 'short';
  const game = table({ ...atStep(1), round: roundsOf(ruleset, length), ...options, length });
  const { match } = game;
  stage(game);
  while (!match.results) {
    if (!match.battle) game.readyAll();
    match.battle.assault[bossFalls(match) ? 'bossHealth' : 'life'] = 0;
    game.finishBattle();
  }
  match.history.at(-1).seats[0].commander.kills += kills;
  afterwards(match);
  const { runs } = recordSchema.parse(earnedBy(match, game.seat, ORIGIN));
  return [...earnedFeats(ruleset, runs).keys()];
}

const fielding = (units, level?) => ({ stage: (game) => game.field(units, level) });

/** Battles that came before, in which this was noted of each seat. */
const after =
  (count, ...notes) =>
  ({ match }) => {
    const nothing = { life: 30, lost: 0, earned: 0, salvage: [], machines: [], commander: null, leaks: [] };
    const seats = match.seats.map(({ index }) => ({ ...nothing, ...notes[index] }));
    match.history = times(count, (index) => ({ round: index + 1, kind: 'wave', seats }));
  };

/** A board with exactly so many bonds on. */
function boardWithBonds(count) {
  const bondsOn = (units) =>
    activeBondsOf(ruleset, {
      layers: {},
      pieces: units.map((of) => ({ kind: 'unit', of, place: { on: 'board' } })),
    }).length;
  const all = unitsThat(() => true);
  for (const first of all) {
    const board = [first];
    while (board.length < 8 && bondsOn(board) < count) {
      const fitting = all.filter((unit) => !board.includes(unit) && bondsOn([...board, unit]) <= count);
      board.push(
        fitting.reduce((best, unit) => (bondsOn([...board, unit]) > bondsOn([...board, best]) ? unit : best)),
      );
    }
    if (bondsOn(board) === count) return board;
  }
  throw new Error(`No board has ${count} bonds`);
}

/** By feat: a run from its bounds. `miss` is 0 for the one that earns it, and 1 for the one that does not. */
const RUNS = {
  'beacon-held': (_, miss) => ({ bossFalls: () => !miss }),
  'many-banners': ({ foundries }, miss) =>
    fielding(FOUNDRIES.slice(0, foundries - miss).map((id) => ofFoundry(id)[0])),
  'one-banner': ({ machines }, miss) =>
    fielding([...ofFoundry(FOUNDRIES[0]).slice(0, machines), ...ofFoundry(FOUNDRIES[1]).slice(0, miss)]),
  'long-road': (_, miss) => ({ length: miss ? 'short' : 'full' }),
  'dawn-patrol': (_, miss) => ({ ...dailyOptions(ruleset, '2026-03-01'), ...(miss && { daily: undefined }) }),
  'scrap-smith': ({ refits }, miss) => ({
    stage(game) {
      const units = game.field(recruits().slice(-8));
      const fitted = () => game.all('unit').flatMap((unit) => unit.refits ?? []).length;
      for (const unit of units)
        for (const { id } of ruleset.refits.all)
          if (fitted() < refits - miss && (game.piece(unit).refits?.length ?? 0) < 2)
            applyCommand(game.match, 0, { type: 'refit', part: game.rack(id), unit });
      expect(fitted()).toBe(refits - miss);
    },
  }),
  angler: ({ lures }, miss) => ({ stage: after(lures - miss, { challenges: { lure: true } }) }),
  'errand-runner': ({ objectives }, miss) => ({
    stage: after(objectives, { challenges: { objective: !miss } }),
  }),
  'hard-road': ({ harderSites }, miss) => ({
    length: 'full',
    stage: ({ match }) =>
      match.sites.push(...times(harderSites, (index) => ({ ...match.sites[0], harder: index >= miss }))),
  }),
  'house-rules': ({ twists }, miss) => ({ twists: twistsThatAre('kind').slice(0, twists - miss) }),
  'close-knit': ({ bonds }, miss) => fielding(boardWithBonds(bonds - miss)),
  'deep-roots': ({ layers }, miss) => ({
    stage(game) {
      game.field(recruits(({ foundry }) => foundry === FOUNDRIES[0]).slice(0, 2));
      game.seat.layers[FOUNDRIES[0]] = layers - 50 * miss;
    },
  }),
  masterworks: ({ thirdRanks }, miss) => fielding(recruits().slice(0, thirdRanks - miss), 3),
  champion: ({ champion }, miss) => ({
    ...fielding(recruits().slice(0, 3)),
    afterwards({ history }) {
      const [first, second, third] = history.at(-1).seats[0].machines;
      [first.dealt, second.dealt, third.dealt] = [champion - miss, 90 - champion + miss, 10];
    },
  }),
  'dug-in': ({ fixed }, miss) => fielding([...moving('fixed').slice(0, fixed - miss), moving('walker')[0]]),
  'air-wing': ({ airborne }, miss) =>
    fielding([...moving('hover', 'flyer').slice(0, airborne - miss), moving('walker')[0]]),
  'own-design': (_, miss) => ({
    stage(game) {
      const lender = ruleset.units.get(recruits()[0]);
      const own = signatureIdOf({
        ...lender,
        role: lender.roles[0],
        lender: lender.id,
        paint: 'plain',
        name: 'Mine',
      });
      const { id } = gainUnit(ruleset, game.seat, own, 1);
      if (!miss) game.deploy(id, 1, 0);
    },
  }),
  'from-the-brink': (_, miss) => ({
    stage({ match, seat }) {
      match.round--;
      seat.life = miss ? 30 : 5;
      reviewLastStand(match);
      match.round++;
    },
  }),
  'good-neighbour': ({ gifts, groupsTaken }, miss) => ({
    seats: 'hh',
    stage(game) {
      after(groupsTaken, {}, { help: [{ kind: 'group', by: 0, enemy: grunt, count: 3 }] })(game);
      for (const unit of recruits().slice(0, gifts - miss)) {
        game.at(1).seat.gifted = false;
        game.do({ type: 'give', piece: game.grant(unit), seat: 1 });
      }
    },
  }),
  guardian: ({ rescues }, miss) => ({
    seats: 'hh',
    stage: after(1, {}, { help: [{ kind: 'rescue', by: 0, kills: rescues - miss }] }),
  }),
  'as-dealt': (_, miss) => ({ stage: (game) => times(miss, () => game.do({ type: 'reroll' })) }),
  'bare-metal': (_, miss) => ({
    stage(game) {
      const [unit] = game.field(recruits().slice(0, 1));
      if (miss) game.wear(unit, plainItems[0]);
      else game.grant(plainItems[0]);
    },
  }),
  'cheap-and-cheerful': ({ topTier }, miss) =>
    fielding(unitsThat(({ tier }) => tier === topTier + miss).slice(0, 1)),
  'raw-recruits': ({ topRank }, miss) => fielding(recruits().slice(0, 1), topRank + miss),
  'the-few': ({ mostMachines }, miss) => fielding(recruits().slice(0, mostMachines + miss)),
  'by-a-thread': ({ lifeLeft }, miss) => ({ stage: ({ seat }) => (seat.life = lifeLeft + miss) }),
  'not-a-scratch': ({ step }, miss) => ({ ...atStep(step), stage: after(1, { lost: miss }) }),
  'heart-of-rust': (_, miss) => ({
    ...atStep(4),
    stage(game) {
      game.field(ofFoundry(FOUNDRIES[0]).slice(0, 2));
      game.seat.layers[FOUNDRIES[0]] = tuning.lengths.short.coreLayers;
    },
    bossFalls: ({ fight }) => fight.kind === 'assault' || !miss,
  }),
  'above-the-clouds': ({ step }, miss) => atStep(step - miss),
  summit: ({ step }, miss) => ({
    ...atStep(step),
    twists: twistsThatAre(miss ? 'kind' : 'cruel').slice(0, 1),
  }),
};

describe.each(ruleset.feats.all)('$id', ({ id, least, most }) => {
  const run = (miss) => RUNS[id]({ ...least, ...most }, miss);
  test('is earned', () => expect(featsOf(run(0))).toContain(id));
  test('is not earned by a run that lacks it', () => expect(featsOf(run(1))).not.toContain(id));
});

test('one who does nothing earns nothing, and only the win if they are carried to it', () => {
  expect(featsOf({ kills: 0, bossFalls: () => false })).toEqual([]);
  expect(featsOf({ kills: 0, seats: 'hb' })).toEqual(['beacon-held']);
});

test('a machine that was sold before the end still counts against a feat', () => {
  const look = { kind: 'machine', id: recruits()[0], rank: 2, items: [] };
  const machine = { piece: 99, look, dealt: 0, taken: 0, repaired: 0, kills: 0, casts: 0, brownOutTicks: 0 };
  expect(featsOf({ stage: after(1, { machines: [machine] }) })).not.toContain('raw-recruits');
});

test("each feat's words name only its own bounds", () => {
  for (const { id, least, most } of ruleset.feats.all)
    for (const [, fact] of text.feats[id].help.matchAll(/{{(\w+)}}/g))
      expect({ ...least, ...most }, id).toHaveProperty(fact);
});

test('each beacon has a shape of its own, and no livery has a colour of the Rust', () => {
  const rewards = ruleset.feats.all.map(({ unlocks }) => unlocks);
  const shapes = rewards.flatMap(({ shape }) => shape ?? []);
  expect(new Set(shapes.filter((shape) => ruleset.presentation.shapes.has(shape))).size).toBe(shapes.length);
  const isRusty = (colour) => {
    const { h, s } = new Color(colour).getHSL({}, 'srgb');
    return s > 0.3 && (h < 30 / 360 || h > 345 / 360);
  };
  expect(isRusty(ruleset.presentation.colours.liveries.rust.glow)).toBe(true);
  const liveries = rewards.filter(({ kind }) => kind === 'livery');
  expect(liveries.flatMap(({ paints }) => Object.values(paints)).filter(isRusty)).toEqual([]);
});
