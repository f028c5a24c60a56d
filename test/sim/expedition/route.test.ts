import { describe, expect, it } from 'vitest';
import { coveredTiles } from '../../../sim/board/range.ts';
import { sameTile } from '../../../sim/board/tile.ts';
import { brokenInMatch } from '../../../sim/expedition/invariants.ts';
import { coversOf } from '../../../sim/expedition/queries/facing.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { routesOf } from '../../../sim/expedition/queries/routes.ts';
import { drawSites } from '../../../sim/expedition/route/sites.ts';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, open, table, tuning } from './table.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => String(seed));

/** The first act's last round, with its warden alone. The seats marked `x` destroy it. */
function beforeWarden(armies, options = {}) {
  const game = table({ round: 4, seats: 'h'.repeat(armies.length), ...options });
  [...armies].forEach((army, seat) => army === 'x' && game.at(seat).arm(8));
  const { wave } = game.match;
  game.match.wave = { ...wave, groups: wave.groups.filter(({ role }) => role === 'warden') };
  return game;
}

function atVote(armies, options) {
  const game = beforeWarden(armies, options);
  game.fight();
  return game;
}

describe('a warden', () => {
  it('that gets through costs a quarter of the starting life, on top of the cap', () => {
    const game = beforeWarden('.');
    game.match.wave.groups.push({ enemy: grunt, count: 14, gate: 0, second: 1, bounty: 0 });
    const quarter = Math.round(ruleset.doctrines.get(tuning.defaultDoctrine).life / 4);
    game.fight();
    expect(game.match.history[0].seats[0]).toMatchObject({
      lost: tuning.leakCap + quarter,
      challenges: { warden: false },
    });
  });

  it('is fought in no joint defence', () => {
    expect(atVote('x.').match.history.map(({ kind }) => kind)).toEqual(['wave']);
  });

  it('offers three relics and a repair, only to who destroyed it', () => {
    const game = atVote('x.');
    const kinds = game.view().own.prizes.map((id) => ruleset.cards.get(id).kind);
    expect(kinds.toSorted()).toEqual(['relic', 'relic', 'relic', 'repair']);
    expect(game.at(1).view().own.prizes).toEqual([]);
  });

  it('repairs a beacon that is at 0, and none past its most', () => {
    const lives = [0, 29].map((life) => {
      const game = beforeWarden('xx');
      game.seat.life = life;
      game.fight();
      game.do({ type: 'pick', choice: game.view().own.prizes[0] });
      return game.seat.life;
    });
    expect(lives[0]).toBeGreaterThan(0);
    expect(lives[1]).toBe(30);
  });
});

describe('the sites', () => {
  it.each([1, 2])('after act %i lie in new biomes, and one is harder and pays more', (acts) => {
    for (const seed of SEEDS) {
      const { match } = open({ seed });
      match.round = 4;
      if (acts === 2) Object.assign(match, { sites: [...match.sites, drawSites(match)[0]], round: 9 });
      const sites = drawSites(match);
      const visited = match.sites.map(({ biome }) => biome);
      expect(sites.filter(({ biome }) => visited.includes(biome))).toEqual([]);
      expect(new Set(sites.flatMap(({ families }) => families)).size).toBe(6);
      expect(new Set(sites.map(({ objective }) => objective)).size).toBe(3);
      expect(sites.map(({ warden }) => warden && ruleset.wardens.get(warden).biome)).toEqual(
        sites.map(({ biome }) => (acts === 1 ? biome : null)),
      );
      const kinds = sites.map(({ harder, prize }) => `${harder} ${ruleset.cards.get(prize).kind}`);
      expect(kinds.toSorted()).toEqual(['false prize', 'false prize', 'true relic']);
    }
  });

  it('the harder one has a stronger Rust', () => {
    const [plain, harder] = [false, true].map((isHarder) => {
      const game = table({ round: 6 });
      game.match.sites[0].harder = isHarder;
      game.send(grunt, 1);
      game.readyAll();
      game.wait(2);
      return game.match.battle.fields[0].teams[1].units[0].stats.health;
    });
    expect(harder / plain).toBeCloseTo(1 + tuning.route.harderPercent / 100, 1);
  });
});

describe('the vote', () => {
  const winnerOf = (seats, votes, leader) => {
    const game = atVote('.'.repeat(seats.length), { seats });
    const { sites } = game.view().route;
    votes.forEach((site, seat) => game.at(seat).do({ type: 'vote', site, leads: seat === leader }));
    return sites.indexOf(game.match.sites[1]);
  };

  it.each([
    ['goes to the most votes, whoever leads', 'hhh', [0, 2, 2], 0, 2],
    ['goes to the leader in a tie', 'hh', [0, 2], 1, 2],
    ['goes to the first seat in a tie that the leader is not in', 'hh', [1, 2], null, 1],
    ['is never won by bots against a human', 'hbb', [1, 2, 2], null, 1],
  ])('%s', (_, seats, votes, leader, winner) => {
    expect(winnerOf(seats, votes, leader)).toBe(winner);
  });

  it('waits for a prize too, and can be changed meanwhile', () => {
    const game = atVote('x');
    const { route, own, deadline } = game.view();
    expect(deadline).toBeNull();
    game.do({ type: 'vote', site: 0 });
    game.do({ type: 'vote', site: 1 });
    expect(game.refused({ type: 'vote', site: 3 })).toBe('notOnOffer');
    game.do({ type: 'pick', choice: own.prizes[1] });
    expect(game.view()).toMatchObject({ phase: 'prep', round: 5, route: null, sites: [{}, route.sites[1]] });
    expect(game.seat.cards).toEqual([own.prizes[1], route.sites[1].prize]);
  });

  it('times out, on one clock, to what the view said', () => {
    const game = atVote('xx');
    game.at(1).do({ type: 'vote', site: 2 });
    const { route, own } = game.view();
    game.wait(tuning.route.seconds);
    expect(route.fallback).toBe(2);
    expect(game.match.sites[1]).toEqual(route.sites[2]);
    expect(game.seat.cards[0]).toBe(own.prizes[0]);
  });

  it('does not wait for a seat that is closed', () => {
    const game = atVote('..');
    game.do({ type: 'vote', site: 1 });
    closeSeat(game.match, 1);
    expect(game.match.phase).toBe('prep');
  });
});

describe('arriving', () => {
  function travel(game) {
    game.fight();
    game.seat.prizes = [];
    game.do({ type: 'vote', site: 0 });
  }

  it('finds the whole army placed, each gun over a route and a blocker on one', () => {
    for (const seed of SEEDS.slice(0, 6)) {
      const game = beforeWarden('x', { seed });
      travel(game);
      const [seat] = game.view().seats;
      const trodden = routesOf(ruleset, seat).flatMap(({ tiles }) => tiles);
      const isTrodden = (tile) => trodden.some((other) => sameTile(other, tile));
      const army = seat.pieces.filter(({ place }) => place.on === 'board');
      const idle = army.filter((piece) => {
        const kit = kitOfPiece(ruleset, piece);
        const [cover] = coversOf(ruleset, kit);
        if (!cover || !['kinetic', 'energy'].includes(kit.weapons[0].type)) return false;
        const { tile, facing } = piece.place;
        return !isTrodden(tile) && !coveredTiles(seat.layout.plateau, cover, tile, facing).some(isTrodden);
      });
      expect(army).toHaveLength(8);
      expect(idle).toEqual([]);
      expect(brokenInMatch(game.match)).toEqual([]);
    }
  });

  it('brings the earthworks back, and the lures', () => {
    const game = beforeWarden('.');
    game.gain({ act: 'earthworks', square: 'perch', count: 2 });
    game.do({ type: 'reshape', tile: { x: 5, z: 5 } });
    game.seat.luresUsed = tuning.lures.perAct;
    travel(game);
    expect(game.view().own.earthworks.slice(0, 2)).toEqual(['perch', 'perch']);
    expect(game.view().seats[0].lure.left).toBe(tuning.lures.perAct);
  });
});

it.each(Object.entries(tuning.lengths))('a %s run has at most one draft between two battles', (_, plan) => {
  expect(plan.eventRounds.filter((round) => plan.acts.includes(round - 1))).toEqual([]);
});
