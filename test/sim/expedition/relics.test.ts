/** What relics do between battles, and what the bot makes of them. */
import { describe, expect, it } from 'vitest';
import { createBot } from '../../../sim/bots/bot.ts';
import { worthOf } from '../../../sim/bots/standard/drafting.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { takeCard } from '../../../sim/expedition/takeCard.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, table, tuning } from './table.ts';

/** Three of Anvil and two of Volt. */
function twoFoundries(layers) {
  const game = table();
  game.field(['rivet', 'ingot', 'anchor', 'spark', 'filament']);
  game.seat.layers = layers;
  return game;
}

describe('layers', () => {
  it('of inactive bonds gather in the foundry with the most members', () => {
    const game = twoFoundries({ anvil: 1, volt: 50, cinder: 30, broker: 5 });
    game.gain({ act: 'gatherLayers' });
    expect(game.seat.layers).toEqual({ anvil: 36, volt: 50, cinder: 0, broker: 0 });
  });

  it('that the foundry has no room for stay where they are', () => {
    const game = twoFoundries({ anvil: tuning.mostLayers - 10, cinder: 30 });
    game.gain({ act: 'gatherLayers' });
    expect(game.seat.layers).toEqual({ anvil: tuning.mostLayers, cinder: 20 });
  });

  it('stay where they are while no foundry is active', () => {
    const game = table();
    game.seat.layers = { cinder: 30 };
    game.gain({ act: 'gatherLayers' });
    expect(game.seat.layers).toEqual({ cinder: 30 });
  });

  it('of each active foundry catch up with the highest bond, and do not pass it', () => {
    const game = twoFoundries({ anvil: 1, volt: 25, cinder: 30 });
    game.gain({ act: 'matchLayers', most: 15 });
    expect(game.seat.layers).toEqual({ anvil: 16, volt: 30, cinder: 30 });
  });
});

it('a reinforcement is of the largest foundry', () => {
  const game = twoFoundries({ volt: 50 });
  game.gain({ act: 'reinforce' });
  expect(ruleset.units.get(game.seat.pieces.at(-1).of).foundry).toBe('anvil');
});

it("a gift of salvage is one of the Rust's parts, and scrapping pays only so often in a prep", () => {
  const game = table();
  game.hold([{ on: 'scrap', do: [{ act: 'salvage' }] }]);
  game.gain({ act: 'salvage' });
  let scrapped = 0;
  for (let part; (part = game.seat.rack[0]) && scrapped < 20; scrapped++) {
    expect(ruleset.refits.get(part.of).from).toBeDefined();
    game.do({ type: 'sell', piece: part.id });
  }
  expect(scrapped).toBe(1 + tuning.shop.tradeTriggersPerPrep);
});

it('a battle with a turret and a convert in it can be saved and restored', () => {
  const game = table({ round: 2 });
  const [rivet, ingot] = game.field(['rivet', 'ingot'], 2);
  game.deploy(rivet, 6, 3);
  game.deploy(ingot, 8, 3);
  const onDeath = (action) => ({ on: 'foeDeath', to: 'other', do: [action] });
  const breakDown = { on: 'foeDeath', limit: 1, to: { who: 'friends', count: 1 }, do: [{ act: 'exit' }] };
  game.hold([], [{ holders: 'commander', effects: [onDeath({ act: 'convert', most: 1 }), breakDown] }]);
  takeCard(game.match, game.seat, 'dead-mans-trigger');
  game.send(grunt, 6);
  game.readyAll();
  const { battle } = game.match;
  const { units } = battle.fields[0].teams[0];
  while (!battle.over && !units.some(({ kit }) => kit.look.id === grunt)) advance(game.match);

  expect([battle.over, units.some(({ wreck }) => wreck?.firePercent)]).toEqual([false, true]);
  const saved = JSON.parse(JSON.stringify(game.match));
  expect(() => MODES.expedition.restore(game.match.ruleset, saved)).not.toThrow();
});

describe('the standard bot', () => {
  function worth(relic, units, { rows, layers = {} } = {}) {
    const game = table({ round: 5, ...(rows && { rows }) });
    game.field(units.split(' '));
    game.seat.layers = layers;
    const view = game.view();
    const turn = {
      ruleset,
      bot: createBot('standard', 'relics', 0),
      view,
      seat: view.seats[0],
      own: view.own,
    };
    return worthOf(turn, ruleset.cards.get(relic));
  }

  it.each([
    ['cutting-beam', 'sprout welder rivet', 'ingot thistle rivet'],
    ['catalyst', 'pitch filament truffle', 'filament spark pylon'],
    ['brood-bomb', 'hive ingot rivet', 'longnail ingot rivet'],
    ['flypaper', 'ingot stoker bramble', 'rivet thistle sprout'],
  ])('values %s more for an army that can use it', (relic, suited, unsuited) => {
    expect(worth(relic, suited)).toBeGreaterThan(worth(relic, unsuited));
  });

  it('values a relic about terrain more on a board that has some', () => {
    const rows = Array(7).fill('.....w.....');
    expect(worth('taproot', 'ingot rivet', { rows })).toBeGreaterThan(worth('taproot', 'ingot rivet'));
  });

  it.each(['new-colours', 'shared-archive'])(
    'values %s more with layers in a foundry that it has left',
    (relic) => {
      const layers = { cinder: 80 };
      expect(worth(relic, 'ingot rivet', { layers })).toBeGreaterThan(worth(relic, 'ingot rivet'));
    },
  );
});
