import { describe, expect, it } from 'vitest';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { ruleset } from '../../support/ruleset.ts';
import { recruits, table, tuning } from './table.ts';
import { hasPartner } from '../../../sim/expedition/fights/fields.ts';

const assault = (seats, options = {}) => table({ round: 14, seats, ...options });
const bossesOn = (field) => field.spawns.filter(({ kit }) => kit.look.kind === 'boss');

/** Starts the boss battle, and brings the bar down as if the team had done it. */
function win(game) {
  game.readyAll();
  game.wait(2);
  for (const field of game.match.battle.fields)
    for (const unit of field.teams[1].units) if (unit.bar > 0) unit.health = 0;
  game.finishBattle();
}

function withLayers(layers, options) {
  const game = assault('h', options);
  const { foundry } = ruleset.units.get(recruits()[0]);
  game.field(recruits((unit) => unit.foundry === foundry).slice(0, 2));
  game.seat.layers[foundry] = layers;
  return game;
}

describe('the final assault', () => {
  it('pairs the players on 25×7 fields, which they see in prep', () => {
    const game = assault('hhhh');
    const { comingFields } = game.view();
    expect(comingFields.map(({ seats, layout }) => [seats, layout.plateau.width])).toEqual([
      [[0, 1], 25],
      [[2, 3], 25],
    ]);
    game.readyAll();
    expect(game.view().battle).toMatchObject({ kind: 'assault', fields: comingFields });
  });

  it("plays by the boss's pair rule only where both halves are taken", () => {
    const game = assault('hhh');
    const { seats, briefing } = game.view();
    game.readyAll();
    const { pairRule } = ruleset.bosses.get(briefing.boss);
    expect(game.match.battle.fields.map(({ pair }) => pair?.rule ?? null)).toEqual([pairRule, null]);
    expect(seats.map(({ seat }) => hasPartner(seats, seat))).toEqual([true, true, false]);
  });

  it('mirrors the right board and its facings', () => {
    const game = assault('hh', { rows: ['.#.........', ...Array(6).fill('...........')] });
    game.at(1).deploy(game.at(1).grant(recruits()[0]), 2, 5, 'east');
    game.readyAll();
    const [field] = game.match.battle.fields;
    expect(field.layout.plateau.rows[0]).toBe('.#.....................#.');
    expect(field.teams[0].units.find(({ piece }) => piece !== 0)).toMatchObject({
      tile: { x: 22, z: 5 },
      facing: 'west',
    });
  });

  it('sends a boss into each occupied half, and nothing to an odd player’s empty half', () => {
    const game = assault('hhh');
    game.readyAll();
    const [pair, odd] = game.match.battle.fields;
    expect(new Set(bossesOn(pair).map(({ beacon }) => pair.layout.beacons[beacon].x))).toEqual(
      new Set([0, 24]),
    );
    expect(bossesOn(odd)).toHaveLength(1);
    expect(new Set(odd.spawns.map(({ beacon }) => odd.layout.beacons[beacon].x))).toEqual(new Set([0]));
    expect(odd.layout.zones).toMatchObject([{ seat: 2, from: 1, to: 9 }]);
  });

  it('has one pool of life, and one bar that is scaled by seats, as the pen’s card shows', () => {
    const [solo, team] = [assault('h'), assault('hhh')];
    team.at(1).seat.life = 0;
    const card = cardOf(team.match, { kind: 'penned', enemy: team.match.briefing.boss });
    for (const game of [solo, team]) game.readyAll();
    expect(team.match.battle.assault).toMatchObject({ life: 60, bossHealth: card.stats.health.value });
    expect(team.match.battle.assault.bossHealth).toBeGreaterThanOrEqual(
      3 * solo.match.battle.assault.bossHealth,
    );
  });

  it('leaves a closed seat out', () => {
    const game = assault('hhh');
    closeSeat(game.match, 1);
    expect(game.view().comingFields.map(({ seats }) => seats)).toEqual([[0, 2]]);
  });

  it('is lost when the pool is empty', () => {
    const game = assault('h');
    game.fight();
    expect(game.view()).toMatchObject({ results: { won: false, core: 'closed' }, seats: [{ life: 0 }] });
  });
});

describe('the hidden core', () => {
  const NEEDED = tuning.lengths.full.coreLayers;

  it.each([
    ['without enough active layers', NEEDED - 1, 'normal'],
    ['on easy', NEEDED, 'easy'],
  ])('stays closed %s', (_, layers, difficulty) => {
    const game = withLayers(layers, { difficulty });
    win(game);
    expect(game.match.results).toMatchObject({ won: true, core: 'closed' });
  });

  it('asks as many of each open seat', () => {
    const game = assault('hhh');
    closeSeat(game.match, 1);
    expect(game.view().core.needed).toBe(2 * NEEDED);
  });

  it('does not count the layers of a bond that is off', () => {
    const game = withLayers(NEEDED);
    expect(game.view().core).toEqual({ layers: NEEDED, needed: NEEDED });
    game.do({ type: 'bench', piece: game.seat.pieces[0].id });
    expect(game.view().core.layers).toBe(0);
  });

  it('opens after one more prep, on a boss that no view named before', () => {
    const game = withLayers(NEEDED);
    expect(JSON.stringify(game.view())).not.toContain(game.match.hiddenBoss);
    win(game);
    expect(game.view()).toMatchObject({ phase: 'prep', round: 15, coming: 'core' });
    expect(ruleset.bosses.get(game.view().seats[0].wave.boss).hidden).toBe(true);
    win(game);
    expect(game.match.results).toMatchObject({ won: true, core: 'won' });
  });

  it('can be lost without losing the win', () => {
    const game = withLayers(NEEDED);
    win(game);
    game.fight();
    expect(game.match.results).toMatchObject({ won: true, core: 'lost' });
  });
});

describe('titles', () => {
  it('go to whoever leads in them, at most one to a player', () => {
    const game = assault('hhh');
    Object.assign(game.seat.deeds, { rerolls: 500, merges: 9, gifts: 1 });
    Object.assign(game.at(1).seat.deeds, { rerolls: 400, gifts: 2 });
    win(game);
    expect(game.match.results.titles).toEqual([
      { seat: 0, title: 'gambler', value: 500 },
      { seat: 1, title: 'benefactor', value: 2 },
    ]);
  });
});
