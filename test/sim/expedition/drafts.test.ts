import { describe, expect, it } from 'vitest';
import { paceOf } from '../../../sim/expedition/advance.ts';
import { drawBriefing } from '../../../sim/expedition/briefing.ts';
import { stageOf } from '../../../sim/expedition/calendar.ts';
import { drawCards } from '../../../sim/expedition/draftChoices.ts';
import { mapOf, siteOf } from '../../../sim/expedition/route/sites.ts';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { toTicks } from '../../../sim/measures.ts';
import { WILD_MAP_ID } from '../../../sim/world/wildMaps.ts';
import { ruleset } from '../../support/ruleset.ts';
import { open, table, tuning } from './table.ts';

const TURN = tuning.drafts.turnSeconds;

function drafting(seats, options = {}) {
  const game = open({ seats, ...options });
  game.readyAll();
  const draft = () => game.view().draft;
  return {
    ...game,
    draft,
    picker: (turn = 0) => game.at(draft().order[turn]),
    choice: (index) => draft().choices[index].id,
  };
}

describe('the briefing', () => {
  it('names the first site, a boss that is not hidden and a foundry, and follows from the seed', () => {
    const { briefing, sites } = open({ seed: 'amber' }).view();
    const [{ families, warden, biome }] = sites;
    expect(sites).toHaveLength(1);
    expect(new Set(families).size).toBe(tuning.waves.featuredFamilies);
    expect(ruleset.wardens.get(warden).biome).toBe(biome);
    expect(ruleset.bosses.get(briefing.boss).hidden).toBe(false);
    expect(ruleset.bonds.get(briefing.absentFoundry).kind).toBe('foundry');
    expect(open({ seed: 'amber', seats: 'hhb' }).view()).toMatchObject({ briefing, sites });
    const other = open({ seed: 'basalt' }).view();
    expect(other.briefing).not.toEqual(briefing);
    expect(other.sites[0].families).not.toEqual(families);
  });

  it('may name a wild map, which is the board that everyone then plays on', () => {
    const seeds = Array.from({ length: 60 }, (_, seed) => String(seed));
    const seed = seeds.find((each) => siteOf(drawBriefing(ruleset, each, 'full')).map === WILD_MAP_ID);
    const view = open({ seed, seats: 'hb' }).view();
    const { rows } = mapOf(ruleset, siteOf(view));
    expect(view.seats.map(({ layout }) => layout.plateau.rows)).toEqual([rows, rows]);
    expect(ruleset.maps.all.map((map) => map.rows)).not.toContainEqual(rows);
  });

  it('waits for everyone', () => {
    const game = open({ seats: 'hh' });
    game.do({ type: 'ready', ready: true });
    expect(game.match.phase).toBe('briefing');
    game.at(1).do({ type: 'ready', ready: true });
    expect(game.match.phase).toBe('doctrine');
  });

  it('is skipped with the draft by a quick start, which deals the others different doctrines', () => {
    const { match } = open({ seats: 'hbbb', doctrine: tuning.defaultDoctrine });
    expect(match.phase).toBe('prep');
    expect(match.seats[0].doctrine).toBe(tuning.defaultDoctrine);
    expect(new Set(match.seats.map((seat) => seat.doctrine)).size).toBe(4);
  });

  it('needs one to four seats', () => {
    expect(() => open({ seats: '' })).toThrow('1 to 4 seats');
    expect(() => open({ seats: 'hhhhh' })).toThrow('1 to 4 seats');
  });
});

describe('the doctrine draft', () => {
  it('sets starting life', () => {
    const game = drafting('h');
    const choice = game.choice(2);
    game.do({ type: 'pick', choice });
    expect(game.seat).toMatchObject({ doctrine: choice, life: ruleset.doctrines.get(choice).life });
    expect(game.match.phase).toBe('prep');
  });

  it('shuffles the order, with the humans before the bots', () => {
    const orders = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => drafting('bhbh', { seed }).draft().order);
    for (const order of orders) expect(order.slice(0, 2).toSorted((a, b) => a - b)).toEqual([1, 3]);
    expect(new Set(orders.map((order) => order[0])).size).toBe(2);
  });

  it('goes in turn, with no duplicates', () => {
    const game = drafting('hh');
    const choice = game.choice(1);
    expect(game.picker(1).refused({ type: 'pick', choice })).toBe('notYourTurn');
    expect(game.picker().refused({ type: 'pick', choice: 'no-such' })).toBe('notOnOffer');
    game.picker().do({ type: 'pick', choice });
    expect(game.picker().refused({ type: 'pick', choice })).toBe('taken');
  });

  it('gives each one skip, to behind the other humans but before the bots', () => {
    const game = drafting('hhb');
    const [first, second] = game.draft().order;
    game.picker().do({ type: 'skipTurn' });
    expect(game.draft().order).toEqual([second, first, 2]);
    game.picker().do({ type: 'skipTurn' });
    expect(game.picker().view().draft.canSkip).toBe(false);
    expect(game.picker().refused({ type: 'skipTurn' })).toBe('noSkipLeft');
  });

  it('goes on when the seat whose turn it is closes', () => {
    const game = drafting('hh');
    game.picker().do({ type: 'pick', choice: game.choice(0) });
    closeSeat(game.match, game.draft().order[0]);
    expect(game.match.phase).toBe('prep');
  });
});

describe('a timeout', () => {
  it('gives the highlighted choice, which starts on the default', () => {
    const game = drafting('hh');
    const { seat } = game.picker();
    expect(game.draft().highlight).toBe(tuning.defaultDoctrine);
    const choice = game.choice(3);
    game.picker().do({ type: 'highlight', choice });
    expect(game.picker().view().draft.fallback).toBe(choice);
    game.wait(TURN);
    expect(seat.doctrine).toBe(choice);
  });

  it('gives the default if the highlight was taken, and then the next in the list', () => {
    const game = drafting('hhh');
    const [first, second, third] = [0, 1, 2].map((turn) => game.picker(turn));
    const [next, wanted] = [game.choice(1), game.choice(3)];
    second.do({ type: 'highlight', choice: wanted });
    first.do({ type: 'pick', choice: wanted });
    expect(second.view().draft.fallback).toBe(tuning.defaultDoctrine);
    game.wait(2 * TURN);
    expect([second.seat.doctrine, third.seat.doctrine]).toEqual([tuning.defaultDoctrine, next]);
  });
});

describe('the clock', () => {
  it('is the current turn’s, the same for everyone, and starts again with each turn', () => {
    const game = drafting('hh');
    game.wait(10);
    expect([0, 1].map((seat) => game.at(seat).view().deadline)).toEqual([
      toTicks(TURN - 10),
      toTicks(TURN - 10),
    ]);
    game.picker().do({ type: 'pick', choice: game.choice(0) });
    expect(game.view().deadline).toBe(toTicks(TURN));
  });

  it.each([
    ['one human with bots', { seats: 'hbb' }],
    ['a room that turned timers off', { seats: 'hh', timers: false }],
  ])('never runs for %s', (_, options) => {
    for (const game of [open(options), drafting(options.seats, options), table(options)]) {
      const { phase } = game.match;
      game.wait(200);
      expect(game.view()).toMatchObject({ phase, deadline: null });
      expect(paceOf(game.match)).toBe(0);
    }
  });

  it('ends a prep of two humans, unless both are ready before', () => {
    const game = table({ seats: 'hh' });
    game.do({ type: 'ready', ready: true });
    game.wait(stageOf(ruleset, game.match).prepSeconds - 1);
    expect(game.match.phase).toBe('prep');
    game.wait(1);
    expect(game.match.phase).toBe('battle');

    const early = table({ seats: 'hh' });
    early.readyAll();
    expect(early.view()).toMatchObject({ phase: 'battle', deadline: null });
  });

  it('moves the revision whenever the view changes, which is once a second', () => {
    const game = table({ seats: 'hh' });
    const seen = new Map();
    for (let tick = 0; tick < 90; tick++) {
      expect(seen.get(game.match.revision) ?? game.view().deadline).toBe(game.view().deadline);
      seen.set(game.match.revision, game.view().deadline);
      game.wait(1 / 30);
    }
    expect(seen.size).toBe(3);
  });
});

describe('the event draft', () => {
  it('comes before the prep of rounds 3, 7 and 12', () => {
    const rounds = Array.from({ length: 14 }, (_, index) => index + 1);
    expect(rounds.filter((round) => table({ round }).match.phase === 'event')).toEqual([3, 7, 12]);
  });

  it('offers three cards alone, and six to a team', () => {
    expect(table({ round: 3 }).view().draft.choices).toHaveLength(3);
    expect(table({ round: 3, seats: 'hb' }).view().draft.choices).toHaveLength(6);
  });

  it('gives the card, and leads to the prep', () => {
    const game = table({ round: tuning.lengths.full.eventRounds[1] });
    const choice = game.view().draft.choices[1].id;
    game.do({ type: 'pick', choice });
    expect(game.view()).toMatchObject({ phase: 'prep', draft: null, seats: [{ cards: [choice] }] });
  });

  it('offers only cards of its round, no bounty near the size of a wave, and none on a timeout', () => {
    const threatOf = ({ runEffects }) =>
      runEffects
        .flatMap((effect) => effect.do.filter(({ act }) => act === 'bounty'))
        .reduce((sum, { enemy, count }) => sum + count * ruleset.enemies.get(enemy).threat, 0);
    for (let seed = 0; seed < 40; seed++) {
      const { match } = table({ seed: String(seed), seats: 'hh' });
      for (match.round of tuning.lengths.full.eventRounds) {
        const cards = drawCards(match).map((id) => ruleset.cards.get(id));
        expect(cards.filter(({ rounds }) => rounds.from > match.round || rounds.to < match.round)).toEqual(
          [],
        );
        expect(Math.max(...cards.map((card) => threatOf(card)))).toBeLessThan(
          stageOf(ruleset, match).threat * 0.75,
        );
        expect(cards[0].kind).not.toBe('bounty');
      }
    }
  });
});
