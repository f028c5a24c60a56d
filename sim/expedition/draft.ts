/** Doctrines and event cards are taken in turn, on one clock. */
import { at } from '../lookup.ts';
import type { Refusal } from '../validation/refusal.ts';
import { createStream, shuffled } from '../random.ts';
import { startClock } from './clock.ts';
import { drawDoctrines } from './draftChoices.ts';
import { fireGain } from './effects/triggers.ts';
import { tidy } from './pieces/tidy.ts';
import { openSeats, type Draft, type Expedition, type Seat } from './state.ts';
import { takeCard } from './takeCard.ts';
import { updateSharing } from './team/sharing.ts';

export function openDraft(match: Expedition, phase: 'doctrine' | 'event', choices: string[]): void {
  const seats = shuffled(createStream(match.seed, `order/${phase}/${match.round}`), openSeats(match));
  const humansFirst = seats.toSorted((a, b) => Number(a.kind === 'bot') - Number(b.kind === 'bot'));
  const preset = at(choices, 0);
  match.phase = phase;
  match.draft = {
    choices: choices.map((id) => ({ id, takenBy: null })),
    order: humansFirst.slice(0, choices.length).map((seat) => seat.index),
    preset,
    highlights: match.seats.map(() => preset),
    skipped: [],
  };
  for (const seat of match.seats) seat.ready = false;
  startClock(match);
}

export function pick(match: Expedition, seat: Seat, choice: string): Refusal | null {
  const { draft } = match;
  if (!draft) return { code: 'wrongPhase' };
  if (draft.order[0] !== seat.index) return { code: 'notYourTurn' };
  const refusal = objectionToChoice(draft, choice);
  if (!refusal) take(match, draft, choice);
  return refusal;
}

/** A seat may highlight while it waits for its turn. */
export function highlight({ draft }: Expedition, seat: Seat, choice: string): Refusal | null {
  if (!draft) return { code: 'wrongPhase' };
  if (!draft.order.includes(seat.index)) return { code: 'notYourTurn' };
  const refusal = objectionToChoice(draft, choice);
  if (!refusal) draft.highlights[seat.index] = choice;
  return refusal;
}

function objectionToChoice(draft: Draft, id: string): Refusal | null {
  const choice = draft.choices.find((each) => each.id === id);
  if (!choice) return { code: 'notOnOffer' };
  return choice.takenBy === null ? null : { code: 'taken' };
}

/** A skip lets the other humans go first, and is of no use when there are none. */
export function canSkip(match: Expedition, draft: Draft, seat: number): boolean {
  return draft.order[0] === seat && !draft.skipped.includes(seat) && lastHumanTurn(match, draft) > 0;
}

function lastHumanTurn(match: Expedition, draft: Draft): number {
  return draft.order.findLastIndex((index) => at(match.seats, index).kind === 'human');
}

export function skipTurn(match: Expedition, seat: Seat): Refusal | null {
  const { draft } = match;
  if (!draft) return { code: 'wrongPhase' };
  if (draft.order[0] !== seat.index) return { code: 'notYourTurn' };
  if (!canSkip(match, draft, seat.index)) return { code: 'noSkipLeft' };
  draft.order = draft.order.toSpliced(lastHumanTurn(match, draft) + 1, 0, seat.index).slice(1);
  draft.skipped.push(seat.index);
  startClock(match);
  return null;
}

/** The first that nobody has of: the seat's highlight, the preset, the rest of the list. */
export function fallbackOf(draft: Draft, seat: number): string {
  const free = draft.choices.filter(({ takenBy }) => takenBy === null).map(({ id }) => id);
  return [at(draft.highlights, seat), draft.preset].find((id) => free.includes(id)) ?? at(free, 0);
}

export function timeOutTurn(match: Expedition, draft: Draft): void {
  take(match, draft, fallbackOf(draft, at(draft.order, 0)));
}

export function leaveDraft(match: Expedition, seat: Seat): void {
  if (!match.draft) return;
  if (match.draft.order[0] === seat.index) startClock(match);
  match.draft.order = match.draft.order.filter((index) => index !== seat.index);
}

function take(match: Expedition, draft: Draft, id: string): void {
  const seat = at(match.seats, at(draft.order, 0));
  draft.choices = draft.choices.map((choice) => (choice.id === id ? { id, takenBy: seat.index } : choice));
  leaveDraft(match, seat);
  if (match.phase === 'doctrine') adoptDoctrine(match, seat, id);
  else takeCard(match, seat, id);
}

/** For a quick start: the first seat has the named doctrine, and the others are dealt theirs. */
export function presetDoctrines(match: Expedition, first: string): void {
  const dealt = [first, ...drawDoctrines(match).filter((id) => id !== first)];
  for (const seat of match.seats) adoptDoctrine(match, seat, at(dealt, seat.index));
}

function adoptDoctrine(match: Expedition, seat: Seat, id: string): void {
  const doctrine = match.ruleset.doctrines.get(id);
  seat.doctrine = id;
  seat.life = doctrine.life;
  seat.maxLife = doctrine.life;
  updateSharing(match);
  for (const twist of seat.twists ?? []) fireGain(match, seat, match.ruleset.twists.get(twist).runEffects);
  fireGain(match, seat, doctrine.runEffects);
  tidy(match, seat);
}
