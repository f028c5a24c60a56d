/** Greedy tries at the builds that would break a run. */
import { describe, expect, it } from 'vitest';
import { hasAny, HELPLESS } from '../../../sim/battle/statuses/statuses.ts';
import { advance } from '../../../sim/expedition/advance.ts';
import { takeCard } from '../../../sim/expedition/takeCard.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import { table } from './table.ts';

const layersOf = ({ layers }) => Object.values(layers).reduce((sum, count) => sum + count, 0);

describe('a trader', () => {
  const engines = ruleset.units.all.filter(({ trait }) =>
    trait.runEffects.some(({ on }) => /^(buy|sell|reroll)/.test(on)),
  );
  const lastingCards = ruleset.cards.all.filter(({ runEffects }) =>
    runEffects.some(({ on }) => on !== 'gain'),
  );

  it.each(engines.map(({ id }) => id))(
    'with every trading trait and lasting card, who is always offered a %s, runs out of credits',
    (of) => {
      const game = table({ round: 10 });
      const kept = new Set(engines.map(({ id }) => game.grant(id, 3)));
      [...kept].slice(0, 8).forEach((piece, index) => game.deploy(piece, 1 + index, 0));
      for (const { id } of lastingCards) takeCard(game.match, game.seat, id);
      Object.assign(game.seat, { doctrine: 'scrap-dealer', credits: 20 });

      let turns = 0;
      for (; turns < 100 && game.seat.credits > 0; turns++) {
        game.do({ type: 'reroll' });
        game.offer(of);
        for (const [slot, offer] of game.view().own.offers.entries()) {
          const isWanted = slot === 0 || (offer?.kind === 'item' && offer.price === 1);
          if (isWanted && offer.price <= game.seat.credits) game.do({ type: 'buy', slot });
          for (let spare; (spare = game.seat.pieces.find(({ id }) => !kept.has(id)));)
            game.do({ type: 'sell', piece: spare.id });
        }
      }
      expect(turns).toBeLessThan(20);
      expect(layersOf(game.seat)).toBeLessThan(250);
    },
  );
});

it('a hoard of credits earns no more layers than a full purse', () => {
  const earned = [15, 60].map((credits) => {
    const game = table({ round: 10 });
    game.grant('coldstore');
    game.seat.credits = credits;
    game.readyAll();
    return layersOf(game.seat);
  });
  expect(earned[0]).toBeGreaterThan(0);
  expect(earned[1]).toBe(earned[0]);
});

describe('a boss, against eight machines of rank 3', () => {
  function assault(units, items, layers) {
    const game = table({ round: 14 });
    Object.assign(game.seat.layers, layers);
    for (const unit of game.field(units.split(' '), 3)) for (const item of items) game.wear(unit, item);
    game.layOut();
    game.readyAll();
    const { battle } = game.match;
    let [held, longest] = [0, 0];
    while (!battle.over) {
      advance(game.match);
      const isHeld = battle.fields[0].teams[1].units.some((unit) => unit.bar > 0 && hasAny(unit, HELPLESS));
      held = isHeld ? held + 1 : 0;
      longest = Math.max(longest, held);
    }
    return { battle, longest };
  }

  it('that all chill it, is frozen only for moments', () => {
    const units = 'icicle icicle icicle icicle coldstore coldstore hail polaris';
    const { longest } = assault(units, ['cryo-tips', 'frost-hammer'], { glacier: 300 });
    expect(longest).toBeGreaterThan(0);
    expect(longest).toBeLessThan(toTicks(3));
  });

  it('that are all built to kill it, falls, but not in seconds', () => {
    const units = 'longnail polaris tempest flare thistle meter ashwing rivet';
    const { battle } = assault(units, ['giant-killer', 'overdrive'], { marksman: 999, maverick: 999 });
    expect(battle.assault.bossHealth).toBe(0);
    expect(battle.tick).toBeGreaterThan(toTicks(12));
  });
});
