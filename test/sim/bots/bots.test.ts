import { describe, expect, it } from 'vitest';
import { loadRuleset } from '../../../content/ruleset.ts';
import { terrainAt } from '../../../sim/board/terrain.ts';
import { createBot } from '../../../sim/bots/bot.ts';
import { decide } from '../../../sim/bots/decide.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { drawBriefing } from '../../../sim/expedition/briefing.ts';
import { reviewLastStand } from '../../../sim/expedition/lastStand.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import { openVote } from '../../../sim/expedition/route/vote.ts';
import { isAwaited } from '../../../sim/expedition/seats.ts';
import { hashState } from '../../../sim/hash.ts';
import { ruleset } from '../../support/ruleset.ts';
import { finish, grunt, itemThat, plainItems, play, recruits, table, tuning } from '../expedition/table.ts';

const SOLO = { players: 1, difficulty: 'normal', length: 'full', bot: 'standard' };

/** Lets a standard bot play a seat's prep, and gives what it sent. */
function prep(game, index, { forgetful = false, habits } = {}) {
  const bot = createBot('standard', 'bots', index, habits);
  const chair = game.at(index);
  const sent = [];
  while (isAwaited(game.match, index)) {
    sent.push(finish(decide(game.match.ruleset, forgetful ? structuredClone(bot) : bot, chair.view())));
    chair.do(sent.at(-1));
  }
  return sent;
}

describe('the standard bot', () => {
  it('thinks in slices, and its thinking changes nothing in the match', () => {
    const game = table({ seats: 'b' });
    game.arm();
    game.seat.credits = 0;
    game.seat.shop.wares = [];
    const before = hashState(game.match);
    const slices = [...decide(ruleset, createBot('standard', 'bots', 0), game.view())];
    expect(slices.length).toBeGreaterThan(5);
    expect(hashState(game.match)).toBe(before);
  });

  it('has nothing to say when it is not waited for', () => {
    const game = table({ seats: 'hb', round: 3 });
    const say = () => finish(decide(ruleset, createBot('standard', 'bots', 1), game.at(1).view()));
    expect(say()).toBeNull();
    game.do({ type: 'pick', choice: game.view().draft.fallback });
    expect(say()).toMatchObject({ type: 'pick' });
    prep(game, 1);
    expect(say()).toBeNull();
  });

  it('finishes a prep even if a fresh one takes over at every command', () => {
    const game = play(playExpedition(ruleset, { ...SOLO, seed: 'relay', untilRound: 4 }).match);
    expect(prep(game, 0, { forgetful: true }).length).toBeLessThan(40);
    expect(game.match.phase).toBe('battle');
  });

  it('puts a blocker on the route', () => {
    const game = table({ seats: 'b' });
    const piece = game.grant(recruits((unit) => ruleset.parts.get(unit.chassis).block >= 2)[0]);
    game.seat.credits = 0;
    game.send(grunt, 2);
    prep(game, 0);
    expect(game.piece(piece).place.tile.z).toBe(3);
  });

  it('turns a gun on the tile where a plotter halts', () => {
    const game = table({ seats: 'b' });
    game.grant('matchstick');
    game.seat.credits = 0;
    game.send('saboteur', 1);
    prep(game, 0);
    game.finishBattle();
    expect(game.match.history[0].seats[0].leaks).toEqual([]);
  });

  it('buys a board slot even when every unit wears all that it can', () => {
    const game = table({ seats: 'b' });
    const mast = itemThat(({ perk }) => perk === 'boardSlots');
    for (const unit of game.field(recruits().slice(0, 3)))
      for (const item of plainItems.slice(0, 2)) game.wear(unit, item);
    game.seat.shop.wares = [{ kind: 'item', of: mast }];
    expect(prep(game, 0)).toContainEqual(
      expect.objectContaining({ type: 'equip', replace: expect.any(Number) }),
    );
    expect(game.all('unit').flatMap(({ items }) => items.map(({ part }) => part))).toContain(mast);
  });

  it('buys a fine unit, unless a human teammate collects it', () => {
    const fine = recruits().at(-1);
    const bought = ['bb', 'hb'].map((seats) => {
      const game = table({ seats });
      game.grant(fine);
      game.at(1).offer(fine);
      prep(game, 1);
      return game
        .at(1)
        .all('unit')
        .some(({ of }) => of === fine);
    });
    expect(bought).toEqual([true, false]);
  });

  it('gives a human the spare unit that they collect', () => {
    const game = table({ seats: 'hb' });
    // It would field a blocker, however weak, in an army that is short of them.
    const [spare] = recruits((unit) => ruleset.parts.get(unit.chassis).block < 2);
    game.grant(spare);
    game.at(1).arm(8);
    game.at(1).grant(spare);
    prep(game, 1);
    expect(game.all('unit').map(({ of }) => of)).toEqual([spare, spare]);
  });

  it('takes off, scraps and gives away no part of a human for whom it stands in', () => {
    const [asBot, asStandIn] = ['bh', 'hh'].map((seats) => {
      const game = table({ seats });
      // A part that only adds weight is of no use on any machine.
      const part = game.invent('parts', { kind: 'augment', weight: 1 });
      game.match.ruleset = loadRuleset([
        game.match.ruleset.source.files,
        { 'data/refits/test.json': [{ id: part, tier: 1, price: 2 }] },
      ]);
      const [unit] = game.field(['rivet']);
      for (let count = 0; count < 8; count++) game.rack(part);
      game.do({ type: 'refit', part: game.seat.rack[0].id, unit });
      game.seat.shop.wares = [];
      game.at(1).do({ type: 'wish', ware: { kind: 'part', of: part }, wanted: true });
      prep(game, 0);
      return [game.piece(unit).refits.length, game.seat.rack.length < 7, game.at(1).seat.rack.length];
    });
    expect([asBot, asStandIn]).toEqual([
      [0, true, 1],
      [1, false, 0],
    ]);
  });

  it('can be forced into a foundry', () => {
    const { absentFoundry } = drawBriefing(ruleset, 'forced', 'full').briefing;
    for (const { id } of ruleset.bonds.all
      .filter(({ kind, id }) => kind === 'foundry' && id !== absentFoundry)
      .slice(0, 2)) {
      const { match } = playExpedition(ruleset, {
        ...SOLO,
        seed: 'forced',
        difficulty: 'easy',
        foundry: id,
        untilRound: 9,
      });
      const members = fieldedOf(match.seats[0].pieces).filter(
        ({ of }) => ruleset.units.get(of).foundry === id,
      );
      expect(members.length).toBeGreaterThanOrEqual(5);
    }
  });

  const itemKinds = [...new Set(ruleset.items.all.map(({ id }) => ruleset.parts.get(id).kind))];
  it.each(itemKinds)('puts on an item of the kind %s', (kind) => {
    const game = table({ seats: 'b' });
    const { id } = ruleset.items.all.find((item) => ruleset.parts.get(item.id).kind === kind);
    game.arm(2);
    game.grant(id);
    game.seat.credits = 0;
    prep(game, 0);
    expect(game.all('unit').flatMap(({ items }) => items.map(({ part }) => part))).toEqual([id]);
  });

  it('over a few runs, uses every kind of content and every command of a prep', () => {
    const used = new Set();
    const onCommand = (match, index, command) => {
      const { pieces } = match.seats[index];
      used.add(command.type);
      if (command.type === 'pick') used.add(ruleset.cards.find(command.choice)?.kind ?? 'doctrine');
      for (const { kind, level, place } of pieces.filter((piece) => piece.place.on === 'board')) {
        used.add(kind).add(`rank${level}`).add(place.facing);
      }
    };
    const wanted = [
      'doctrine bounty supply blackMarket tactic earthworks relic',
      'unit summon rank2 rank3 east north south',
      'buy sell reroll freeze upgrade takeReward deploy equip reshape orderArt vote lure',
      'refit removeRefit wish setReserve',
    ].flatMap((line) => line.split(' '));
    const missing = () => wanted.filter((each) => !used.has(each));
    for (let seed = 1; seed <= 10 && missing().length > 0; seed++) {
      const options = { seed: String(seed), players: 2, difficulty: 'easy', length: 'short', untilRound: 8 };
      playExpedition(ruleset, { ...SOLO, ...options, onCommand });
    }
    expect(missing()).toEqual([]);
  });
});

describe('the standard bot, on its route', () => {
  const [wardenRound] = tuning.lengths.full.acts;
  const say = (game) => finish(decide(ruleset, createBot('standard', 'bots', 0), game.view()));
  const kindOf = ({ choice }) => ruleset.cards.get(choice).kind;

  /** Its sites are alike, but for what `differences` gives each. */
  function atVote(life, differences) {
    const game = table({ seats: 'b', round: wardenRound });
    game.arm();
    game.seat.life = life;
    openVote(game.match);
    const { route } = game.match;
    route.sites = differences.map((each) => ({ ...route.sites[0], prize: null, harder: false, ...each }));
    return game;
  }

  it('votes for the site with a prize, and for a harder one only while it is unhurt', () => {
    const { id: prize } = ruleset.cards.all.find(({ kind }) => kind === 'relic');
    const sites = [{}, { prize, harder: true }];
    expect(say(atVote(3, [{}, {}, { prize }]))).toEqual({ type: 'vote', site: 2 });
    expect([30, 3].map((life) => say(atVote(life, sites)).site)).toEqual([1, 0]);
  });

  it('takes a warden’s prize before it votes: the repair only if it is hurt', () => {
    const prizes = ['repair', 'prize'].map((kind) => ruleset.cards.all.find((card) => card.kind === kind).id);
    const taken = [30, 3].map((life) => {
      const game = atVote(life, [{}]);
      game.seat.prizes = prizes;
      const pick = say(game);
      game.do(pick);
      game.do(say(game));
      expect(game.match).toMatchObject({ phase: 'prep', round: wardenRound + 1 });
      return kindOf(pick);
    });
    expect(taken).toEqual(['prize', 'repair']);
  });

  it('takes a bargain in a last stand', () => {
    const game = table({ seats: 'b', round: wardenRound + 1 });
    game.seat.life = 1;
    reviewLastStand(game.match);
    const pick = say(game);
    game.do(pick);
    expect([kindOf(pick), game.seat.bargain.card]).toEqual(['bargain', pick.choice]);
  });

  it.each([
    ['lures with a strong board', 8, undefined, true],
    ['does not lure with a weak one', 0, undefined, false],
    ['can be held to luring always', 0, { alwaysLures: true }, true],
    ['can be held to luring never', 8, { without: ['lures'] }, false],
  ])('%s', (_, army, habits, isLured) => {
    const game = table({ seats: 'b', round: tuning.lures.fromRound });
    if (army > 0) game.arm(army);
    else game.grant(recruits()[0]);
    game.seat.credits = 0;
    prep(game, 0, { habits });
    expect(game.seat.lured).toBe(isLured);
  });

  it.each(['vent', 'slag', 'quicksand'])('keeps off %s that lies where it would have stood', (id) => {
    const tilesAfterPrep = (rows) => {
      const game = table({ seats: 'b', rows });
      for (const of of ['stoker', 'matchstick', 'sleet']) game.grant(of);
      game.seat.credits = 0;
      game.send(grunt, 2);
      prep(game, 0);
      const { plateau } = game.seat.layout;
      return game
        .all('unit')
        .map(({ place: { tile } }) => ({ ...tile, on: terrainAt(ruleset, plateau, tile) }));
    };
    const ground = Array.from({ length: 7 }, () => Array(11).fill('.'));
    for (const { x, z } of tilesAfterPrep()) ground[z][x] = ruleset.terrain.get(id).symbol;
    const moved = tilesAfterPrep(ground.map((row) => row.join('')));
    expect(moved.map(({ on }) => on?.id)).toEqual([undefined, undefined, undefined]);
  });
});

describe('the yardsticks, on normal', () => {
  it('a bot that does nothing is out by round 6', () => {
    for (const players of [1, 4]) {
      const { won, round } = playExpedition(ruleset, { ...SOLO, seed: 'idle', players, bot: 'idle' });
      expect([won, round <= 6]).toEqual([false, true]);
    }
  });

  it('a bot that plays at random outlasts it, and loses', () => {
    const [idle, random] = ['idle', 'random'].map((bot) =>
      Array.from({ length: 12 }, (_, seed) => playExpedition(ruleset, { ...SOLO, seed: String(seed), bot })),
    );
    const roundsOf = (runs) => runs.reduce((sum, { round }) => sum + round, 0);
    expect(random.filter(({ won }) => won)).toEqual([]);
    expect(roundsOf(random)).toBeGreaterThan(roundsOf(idle));
  });
});
