/**
 * A team doctrine's or relic's `shared` effects are held by each seat that they reach, as if they were its own. So
 * nothing that a seat does can set off a change to another, and its view has all that its battle and its pay depend on.
 */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Card, Doctrine, Shared } from '../../../content/schema/roster.ts';
import type { SharedEntry } from '../../api/teamwork.ts';
import { openSeats, type Expedition, type Seat } from '../state.ts';

function entryOf(ruleset: Ruleset, { kind, id }: SharedEntry): Card | Doctrine {
  return kind === 'card' ? ruleset.cards.get(id) : ruleset.doctrines.get(id);
}

/** What reaches a seat, each with what a player knows it by. */
export function sharedWith(
  ruleset: Ruleset,
  { shared = [] }: Pick<Seat, 'shared'>,
): (Shared & { source: Omit<SharedEntry, 'by'> })[] {
  return shared.flatMap((each) => {
    const effects = entryOf(ruleset, each).shared;
    return effects ? [{ ...effects, source: { kind: each.kind, id: each.id } }] : [];
  });
}

/** After a seat has gained a doctrine or a card, or has been closed. An entry that two seats have counts once. */
export function updateSharing(match: Expedition): void {
  const held = openSeats(match).flatMap(({ index: by, doctrine, cards }): SharedEntry[] => [
    ...(doctrine === null ? [] : [{ kind: 'doctrine' as const, id: doctrine, by }]),
    ...cards.map((id) => ({ kind: 'card' as const, id, by })),
  ]);
  for (const seat of openSeats(match)) {
    const reaching = held.filter((each) => {
      const reach = entryOf(match.ruleset, each).shared?.with;
      return reach === 'team' || (reach === 'teammates' && each.by !== seat.index);
    });
    const ownFirst = reaching.toSorted((a, b) => Number(b.by === seat.index) - Number(a.by === seat.index));
    const shared = ownFirst.filter(
      (each) => ownFirst.find(({ kind, id }) => kind === each.kind && id === each.id) === each,
    );
    if (shared.length > 0 || seat.shared) seat.shared = shared;
  }
}
