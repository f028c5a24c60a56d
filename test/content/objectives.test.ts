/** Each objective in a real round: met and paid, or missed and not. */
import { describe, expect, it } from 'vitest';
import { routeFrom } from '../../sim/board/flowField.ts';
import { sameTile } from '../../sim/board/tile.ts';
import { homeLayoutOf } from '../../sim/expedition/fights/fields.ts';
import { groupKit } from '../../sim/expedition/fights/growth.ts';
import { beginRound } from '../../sim/expedition/phases.ts';
import { markObjective } from '../../sim/expedition/objectives.ts';
import { standingTiles } from '../../sim/expedition/queries/deployment.ts';
import { routesOf } from '../../sim/expedition/queries/routes.ts';
import { withObjective } from '../../sim/expedition/waveRoles.ts';
import { arena, foe, unit } from '../sim/battle/arena.ts';
import { open } from '../sim/expedition/table.ts';
import { ruleset } from '../support/ruleset.ts';

const [ROUND] = ruleset.expedition.lengths.full.objectiveRounds;
const FIELD = {
  id: 'field',
  rows: [...Array(3).fill('##..........'), '............', ...Array(3).fill('##..........')],
  beacon: 3,
  gates: [0, 6].map((z) => ({ x: 11, z })),
};

/** An objective's round on open ground, with a few hounds, and a guard in the only way to the beacon. */
function roundWith(id, seats = 'h') {
  const game = open({ seats, doctrine: ruleset.expedition.defaultDoctrine });
  const { match } = game;
  match.round = ROUND;
  match.sites = [{ ...match.sites[0], objective: id }];
  for (const each of match.seats) each.layout = homeLayoutOf(FIELD, each.index);
  const groups = [{ enemy: 'hound', count: 4, gate: 0, second: 1, bounty: 0 }];
  const wave = { groups, boss: null, openGates: [0] };
  match.wave = withObjective(ruleset, match, wave, ruleset.objectives.get(id), [0, 1]);
  beginRound(match);
  const post = (of, x, z, facing = 'east') => game.deploy(game.grant(of, 3), x, z, facing);
  post('berg', 1, 3);
  return { ...game, post };
}

function resultOf(game) {
  const [items, units] = [game.all('item').length, game.all('unit').length];
  game.fight();
  const { challenges, earned, leaks } = game.match.history.at(-1).seats[0];
  return {
    met: challenges.objective,
    earned,
    items: game.all('item').length - items,
    offered: game.seat.prizes.map((card) => ruleset.cards.get(card).kind),
    recruits: game.all('unit').length - units,
    leaked: leaks.map(({ enemy }) => enemy).filter((enemy) => enemy !== 'hound'),
  };
}

const UNPAID = { met: false, earned: 0, items: 0, offered: [], recruits: 0 };
const PAID = { met: true, items: 0, offered: ['relic', 'relic', 'relic'], leaked: [] };

describe('a nest', () => {
  it('pays if a machine is posted where it can destroy it', () => {
    const game = roundWith('nest');
    const { x, z } = game.seat.layout.objective;
    game.post('ossuary', x - 1, z);
    expect(resultOf(game)).toEqual({ ...PAID, earned: 5, recruits: 0 });
  });

  it('is missed by an army that stays at the beacon, and does not leak', () => {
    expect(resultOf(roundWith('nest'))).toEqual({ ...UNPAID, leaked: [] });
  });

  it('stays where it is, and hatches three broods and no more', () => {
    const nest = { kit: groupKit(ruleset, { enemy: 'nest', role: 'nest' }, []), tile: { x: 4, z: 0 } };
    const fight = arena(['B1....G'], {
      machines: { 1: unit({ block: 9, health: 99_999 }) },
      enemies: [nest, foe()],
    });
    fight.seconds(50);
    expect(fight.named('hound')).toHaveLength(6);
    expect(fight.enemy().tile).toEqual(nest.tile);
  });
});

describe('an outpost', () => {
  it.each(ruleset.maps.all)('on $id has two tiles to deploy on between it and each gate', (map) => {
    const { match, seat } = roundWith('outpost');
    for (const seed of 'abcdef') {
      seat.layout = homeLayoutOf(map, 0);
      markObjective({ ...match, ruleset, seed }, seat);
      const { plateau, gates, objective } = seat.layout;
      const posts = standingTiles(ruleset, seat.layout, seat.pieces[0]);
      for (const gate of gates) {
        const way = routeFrom(plateau, gate, objective, 'walker');
        expect(
          way.filter((tile) => posts.some((post) => sameTile(post, tile))).length,
        ).toBeGreaterThanOrEqual(2);
      }
    }
  });

  it('pays if its looters are stopped on their way', () => {
    const game = roundWith('outpost');
    const [{ tiles }] = routesOf(ruleset, game.view().seats[0]);
    const { x, z } = tiles.find((tile) => tile.x < 11);
    game.post('ossuary', x, z);
    expect(resultOf(game)).toEqual({ ...PAID, earned: 3, recruits: 1 });
  });

  it('is gone from the board of a teammate who takes on the leaks', () => {
    const game = roundWith('outpost', 'hh');
    game.post('ossuary', 2, 3);
    game.readyAll();
    game.finishBattle();
    const { kind, fields } = game.view().battle;
    expect([kind, fields[0].layout.objective]).toEqual(['jointDefence', undefined]);
  });

  it('falls if they are only stopped at the beacon', () => {
    expect(resultOf(roundWith('outpost'))).toMatchObject(UNPAID);
  });
});

describe('a thief', () => {
  it('pays if it is blocked near its gate', () => {
    const game = roundWith('thief');
    const { tiles } = routesOf(ruleset, game.view().seats[0]).find(({ role }) => role === 'thief');
    const { x, z } = tiles.findLast((tile) => tile.x < 11);
    game.post('ossuary', x, z, 'west');
    expect(resultOf(game)).toEqual({ ...PAID, earned: 5, recruits: 0 });
  });

  it('gets past an army that huddles at the beacon, though that stuns it', () => {
    const game = roundWith('thief');
    const stunning = { on: 'block', to: 'other', do: [{ act: 'status', status: 'stun', seconds: 3 }] };
    game.hold([], [{ holders: 'machines', effects: [stunning] }]);
    const { tiles } = routesOf(ruleset, game.view().seats[0]).find(({ role }) => role === 'thief');
    game.post('ossuary', tiles[3].x, tiles[3].z, 'west');
    expect(resultOf(game)).toEqual({ ...UNPAID, leaked: [] });
  });

  it('slips past the guard at the beacon, and does not leak', () => {
    expect(resultOf(roundWith('thief'))).toEqual({ ...UNPAID, leaked: [] });
  });
});
