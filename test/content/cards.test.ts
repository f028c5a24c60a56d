/** Wherever a run deals cards, it has enough of them to make a choice. */
import { describe, expect, it } from 'vitest';
import { EVENT_CARD_KINDS } from '../../content/schema/roster.ts';
import { actOf, comingOf } from '../../sim/expedition/calendar.ts';
import { isInPlay } from '../../sim/expedition/cardDecks.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { arena, foe, unit } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';
import { quickStart } from './furnish.ts';

const { lengths, drafts, route, wardens, lastStand } = ruleset.expedition;

describe.each(['full', 'short'])('a %s run', (length) => {
  const { rounds, acts, eventRounds, objectiveRounds } = lengths[length];
  const match = createExpedition(ruleset, { ...quickStart('decks'), length });
  const deck = (kind, round) =>
    ruleset.cards.all.filter((card) => card.kind === kind && isInPlay({ ...match, ruleset, round }, card));

  it.each(eventRounds)(
    'has two of each kind of event card, and three tables of them, in round %i',
    (round) => {
      const sizes = EVENT_CARD_KINDS.map((kind) => deck(kind, round).length);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(2);
      expect(sizes.reduce((sum, size) => sum + size)).toBeGreaterThanOrEqual(3 * drafts.cardsShared);
    },
  );

  it.each(acts.slice(0, -1))('has a repair, and prizes that need not repeat, after round %i', (round) => {
    expect(deck('repair', round)).toHaveLength(1);
    expect(deck('prize', round).length).toBeGreaterThan(route.sites + acts.indexOf(round));
  });

  it.each([...acts.slice(0, -1), ...objectiveRounds])(
    'has many times the relics that it offers after round %i',
    (round) => {
      expect(deck('relic', round).length).toBeGreaterThan(8 * wardens.prizes);
    },
  );

  it('has more bargains than it offers in every round that can bring a last stand', () => {
    const due = rounds
      .map((_, index) => ({ length, round: index + 1 }))
      .filter(
        (calendar) => actOf(ruleset, calendar) >= lastStand.fromAct && comingOf(ruleset, calendar) === 'wave',
      );
    expect(due).not.toEqual([]);
    for (const { round } of due) expect(deck('bargain', round).length).toBeGreaterThan(lastStand.bargains);
  });
});

it.each(ruleset.cards.all.filter(({ kind }) => kind === 'bargain'))(
  'the bargain $id leaves nothing behind but its price',
  ({ runEffects, grants }) => {
    const isPrice = ({ act, amount }) => ['life', 'layers'].includes(act) && amount < 0;
    expect(runEffects.filter((effect) => effect.on !== 'gain' || !effect.do.every(isPrice))).toEqual([]);
    expect(JSON.stringify(grants)).not.toMatch(/"act":"(credits|layers)"/);
  },
);

it('Spare Hearts brings back the first three machines that fall, and not the fourth', () => {
  const [{ effects }] = ruleset.cards.get('spare-hearts').grants;
  const fight = arena(['B1..G'], {
    machines: { 1: unit({ block: 1, health: 1 }) },
    enemies: [foe({ weapon: {}, speed: 0.2 })],
    commander: effects,
  }).seconds(8);
  expect(fight.machine(1)).toMatchObject({ deaths: 4, state: 'wreck' });
});
