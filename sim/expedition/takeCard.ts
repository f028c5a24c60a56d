import { fireGain } from './effects/triggers.ts';
import { tidy } from './pieces/tidy.ts';
import type { Expedition, Seat } from './state.ts';
import { updateSharing } from './team/sharing.ts';

export function takeCard(match: Expedition, seat: Seat, id: string): void {
  seat.cards = [...seat.cards, id];
  updateSharing(match);
  fireGain(match, seat, match.ruleset.cards.get(id).runEffects);
  tidy(match, seat);
}
