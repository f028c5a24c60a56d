/** The unit card of whatever a player points at. Looking never changes the match. */
import { createBattle } from '../battle/create.ts';
import { cardOfKit, inspectUnit, unitOfPiece } from '../battle/view/inspect.ts';
import type { Battle } from '../battle/state.ts';
import { bossKit } from '../blueprint/catalogue.ts';
import type { UnitCard } from '../battle/view/unitCard.ts';
import { barGrowthOf, bossGrowthOf, groupKit, growthOf } from './fights/growth.ts';
import { roundSpecOf } from './fights/specs.ts';
import { findPiece } from './pieces/holdings.ts';
import { kitOfPiece } from './queries/looks.ts';
import { openSeats, type Expedition } from './state.ts';
import { twistedKit } from './twists/rust.ts';
import { viewOf } from './view.ts';

export type CardSubject =
  | { kind: 'piece'; seat: number; piece: number }
  | { kind: 'fighter'; field: number; unit: number }
  | { kind: 'penned'; enemy: string };

export function cardOf(match: Expedition, subject: CardSubject): UnitCard | null {
  switch (subject.kind) {
    case 'piece':
      return cardOfPiece(match, subject.seat, subject.piece);
    case 'fighter':
      return match.battle?.fields[subject.field]
        ? inspectUnit(match.battle, subject.field, subject.unit)
        : null;
    case 'penned':
      return cardOfPenned(match, subject.enemy);
  }
}

function cardOfPiece(match: Expedition, seat: number, pieceId: number): UnitCard | null {
  const piece = findPiece(match.seats[seat]?.pieces ?? [], pieceId);
  if (!piece || piece.kind === 'item') return null;
  const cardIn = (battle: Battle | null) => {
    const found = battle && unitOfPiece(battle, seat, pieceId);
    return found && inspectUnit(battle, found.field, found.unit);
  };
  if (piece.place.on !== 'board') return cardOfKit(match.ruleset, kitOfPiece(match.ruleset, piece), []);
  return (
    cardIn(match.battle) ??
    cardIn(createBattle(match.ruleset, roundSpecOf(match.ruleset, viewOf(match, null), match.seed, seat)))
  );
}

function cardOfPenned(match: Expedition, id: string): UnitCard | null {
  if (id === match.wave.boss) {
    const attack = bossGrowthOf(match.ruleset, match).filter(({ stat }) => stat === 'attack');
    return cardOfKit(match.ruleset, bossKit(match.ruleset, id), [
      ...barGrowthOf(match.ruleset, match, openSeats(match).length),
      ...attack,
    ]);
  }
  if (!match.ruleset.enemies.find(id)) return null;
  const growth = growthOf(match.ruleset, match);
  const group = [...match.wave.groups, match.lure].find((each) => each?.enemy === id);
  return cardOfKit(
    match.ruleset,
    group ? groupKit(match.ruleset, group, growth, match) : twistedKit(match.ruleset, match, id),
    growth,
  );
}
