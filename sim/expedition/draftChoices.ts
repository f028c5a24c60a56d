/** What a draft lays on the table. The first choice is where the highlight starts. */
import type { Ruleset } from '../../content/ruleset.ts';
import { EVENT_CARD_KINDS, type Card } from '../../content/schema/roster.ts';
import { createStream, shuffled } from '../random.ts';
import { stageOf } from './calendar.ts';
import { openSeats, type Expedition } from './state.ts';
import { canBeOffered, isInPlay } from './cardDecks.ts';

export function drawDoctrines(match: Expedition): string[] {
  const { defaultDoctrine, drafts } = match.ruleset.expedition;
  const others = match.ruleset.doctrines.all.filter(
    (doctrine) => doctrine.id !== defaultDoctrine && canBeOffered(match, doctrine),
  );
  const draw = (label: string, areForTeams: boolean) =>
    shuffled(
      createStream(match.seed, label),
      others.filter(({ forTeams = false }) => forTeams === areForTeams),
    ).map(({ id }) => id);
  const forTeams = draw('teamDoctrines', true).slice(0, drafts.teamDoctrines);
  const forAnyone = [defaultDoctrine, ...draw('doctrines', false)];
  return [...forAnyone.slice(0, drafts.doctrines - forTeams.length), ...forTeams];
}

export function drawCards(match: Expedition): string[] {
  const { cardsAlone, cardsShared } = match.ruleset.expedition.drafts;
  const deck = shuffled(
    createStream(match.seed, `cards/${match.round}`),
    match.ruleset.cards.all.filter((card) => isDraftable(match, card)),
  );
  const isTaken = (card: Card) => match.seats.some((seat) => seat.cards.includes(card.id));
  const fresh = deck.filter((card) => !isTaken(card));
  const oneOfEachKind = fresh.filter((card) => fresh.find(({ kind }) => kind === card.kind) === card);
  const preferred = [...new Set([...oneOfEachKind, ...fresh, ...deck])];
  const table = preferred.slice(0, openSeats(match).length === 1 ? cardsAlone : cardsShared);
  // A timeout should not hand anyone extra enemies.
  return table
    .toSorted((a, b) => bountyThreatOf(match.ruleset, a) - bountyThreatOf(match.ruleset, b))
    .map(({ id }) => id);
}

function isDraftable(match: Expedition, card: Card): boolean {
  return (
    EVENT_CARD_KINDS.some((kind) => kind === card.kind) &&
    isInPlay(match, card) &&
    bountyThreatOf(match.ruleset, card) * 100 <=
      stageOf(match.ruleset, match).threat * match.ruleset.expedition.drafts.bountyThreat
  );
}

/** The threat that a card adds to a wave. */
function bountyThreatOf(ruleset: Ruleset, card: Card): number {
  return card.runEffects
    .flatMap((effect) => effect.do)
    .reduce(
      (sum, action) =>
        sum + (action.act === 'bounty' ? action.count * ruleset.enemies.get(action.enemy).threat : 0),
      0,
    );
}
