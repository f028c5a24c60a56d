/** Every effect between battles fires in a real Expedition, and changes the seat when it does. */
import { EVENT_CARD_KINDS } from '../../content/schema/roster.ts';
import { atLevel } from '../../content/schema/terms.ts';
import { beforeEach, expect, it, vi } from 'vitest';
import { runEffectsIn } from '../../sim/checks/walk.ts';
import { advance } from '../../sim/expedition/advance.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { drawCards } from '../../sim/expedition/draftChoices.ts';
import { perksOf } from '../../sim/expedition/effects/perks.ts';
import { gainItem, gainPart, gainUnit } from '../../sim/expedition/pieces/holdings.ts';
import { ruleset } from '../support/ruleset.ts';
import { exhibits, teamExhibits } from './exhibits.ts';
import { command, furnishedMatch, quickStart } from './furnish.ts';
import { FORMATIONS } from './stages.ts';

const effective = vi.hoisted(() => new Set());

vi.mock('../../sim/expedition/effects/actions.ts', async (importOriginal) => {
  const { perform } = await importOriginal();
  const snapshot = (seat) => JSON.stringify({ ...seat, stream: null, undo: null });
  return {
    perform(match, seat, firing) {
      const before = snapshot(seat);
      const triggers = perform(match, seat, firing);
      if (snapshot(seat) !== before) effective.add(firing.effect);
      return triggers;
    },
  };
});

beforeEach(() => effective.clear());

const ROUNDS = 3;

function buy(match, kind, of) {
  const [seat] = match.seats;
  const piece = seat.nextPiece;
  seat.shop.wares[0] = { kind, of };
  command(match, { type: 'buy', slot: 0 });
  return piece;
}

function sellAll(match, isSold) {
  const [seat] = match.seats;
  for (let piece; (piece = seat.pieces.find(isSold));) command(match, { type: 'sell', piece: piece.id });
}

const clearBench = (match) => sellAll(match, ({ kind, place }) => kind !== 'summon' && place.on !== 'board');

/** All that a player can do in a shop, with one recruit of each bond that the exhibit waits for. */
function shop(match, exhibit) {
  const [seat] = match.seats;
  const strangers = ruleset.units.all.filter(({ id }) => !exhibit.units.some((unit) => unit.id === id));
  const tagged = exhibit.runEffects.flatMap(
    ({ tag }) => strangers.find((unit) => [unit.foundry, ...unit.roles].includes(tag)) ?? [],
  );
  seat.credits = 99;
  for (const { id } of [...tagged, exhibit.units[0]]) {
    clearBench(match);
    buy(match, 'unit', id);
  }
  for (let copies = 0; copies < 3; copies++) buy(match, 'unit', strangers[0].id);
  buy(match, 'item', 'scope');
  gainPart(seat, ruleset.refits.all[0].id);
  command(match, { type: 'sell', piece: seat.rack.at(-1).id });
  command(match, { type: 'reroll' });
  command(match, { type: 'upgrade' });
  clearBench(match);
  gainUnit(ruleset, seat, strangers[1].id);
}

/** The first wave is too much for anyone, and the later ones are a mite that carries salvage. */
function fight(match) {
  const enemies =
    match.round === 1
      ? { enemy: 'parasol', count: 12 }
      : { enemy: 'mite', count: 1, salvage: ruleset.refits.all[0].id };
  const groups = [{ ...enemies, gate: 1, second: 1, bounty: 0 }];
  match.wave = { ...match.wave, groups };
  match.seats[0].bounties = [];
  command(match, { type: 'ready', ready: true });
  command(match, { type: 'skipBattle' });
  while (match.phase === 'battle') advance(match);
  if (match.draft) command(match, { type: 'pick', choice: match.draft.preset });
}

function dress(match) {
  for (const unit of match.seats[0].pieces.filter(
    (piece) => piece.kind === 'unit' && piece.items.length === 0,
  )) {
    command(match, { type: 'equip', item: gainItem(ruleset, match.seats[0], 'bulkhead').id, unit: unit.id });
  }
}

const withRunEffects = exhibits.filter((exhibit) => exhibit.runEffects.length > 0);

it.each(withRunEffects)('$name does all that it says between battles', (exhibit) => {
  const match = furnishedMatch(exhibit, FORMATIONS.leading);
  const [seat] = match.seats;
  const perks = perksOf(ruleset, seat);
  dress(match);
  for (const { id } of ruleset.bonds.all) seat.layers[id] = 50;
  seat.layers.maverick = 150;
  for (let round = 0; round < ROUNDS; round++) {
    shop(match, exhibit);
    fight(match);
  }
  sellAll(match, ({ kind }) => kind === 'unit');

  const works = (effect) =>
    effect.on === 'always'
      ? effect.do.every(({ perk, amount }) => Math.sign(perks[perk]) === Math.sign(atLevel(amount, 1)))
      : effective.has(effect);
  expect(exhibit.runEffects.filter((effect) => !works(effect))).toEqual([]);
});

it('no run effect is left without an exhibit', () => {
  const shown = new Set([...withRunEffects, ...teamExhibits].flatMap((exhibit) => exhibit.runEffects));
  expect(runEffectsIn(ruleset).filter(([effect]) => !shown.has(effect))).toEqual([]);
});

it('every event card is dealt in some event draft', () => {
  const dealt = new Set();
  for (let seed = 0; seed < 100; seed++) {
    const match = createExpedition(ruleset, quickStart(String(seed)));
    for (const round of ruleset.expedition.lengths.full.eventRounds) {
      for (const card of drawCards({ ...match, ruleset, round })) dealt.add(card);
    }
  }
  const eventCards = ruleset.cards.all.filter(({ kind }) => EVENT_CARD_KINDS.includes(kind));
  expect(dealt).toEqual(new Set(eventCards.map(({ id }) => id)));
});
