import type { Offer, OwnView, Piece, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Forecast } from '../../../sim/expedition/queries/forecast.ts';
import { machinesThatTake, refitAimOf } from '../../scene/input/refitAim.ts';
import type { Gesture } from '../../store/interaction.ts';
import { armyOf } from '../army.ts';

export type Step =
  | 'wait'
  | 'face'
  | 'replace'
  | 'dropMachine'
  | 'dropItem'
  | 'dropPart'
  | 'placePart'
  | 'confirmPart'
  | 'placeMachine'
  | 'placeItem'
  | 'moveMachine'
  | 'reward'
  | 'buyFirst'
  | 'deploy'
  | 'deploySummon'
  | 'equip'
  | 'buyMore'
  | 'strengthen'
  | 'spendAll'
  | 'refit'
  | 'rethink'
  | 'ready';

interface Prep {
  seat: SeatView;
  own: OwnView;
  gesture: Gesture;
  selected: Piece | undefined;
  itemsPerUnit: number;
  /** There may be no shop after this one. */
  isBossNext?: boolean;
  forecast?: Forecast | null;
}

/** The one thing that a player in prep should do next. */
export function nextStep({ seat, own, gesture, selected, itemsPerUnit, isBossNext, forecast }: Prep): Step {
  if (seat.ready) return 'wait';
  if (gesture.kind === 'facing') return 'face';
  if (gesture.kind === 'replacing') return 'replace';
  if (gesture.kind === 'refitting') {
    if (gesture.isDragged) return 'dropPart';
    const aim = refitAimOf(seat, gesture, null);
    return aim && !aim.objection ? 'confirmPart' : 'placePart';
  }
  if (gesture.kind === 'dragging') {
    const held = seat.pieces.find(({ id }) => id === gesture.piece);
    return held?.kind === 'item' ? 'dropItem' : 'dropMachine';
  }
  if (selected && selected.place.on !== 'board')
    return selected.kind === 'item' ? 'placeItem' : 'placeMachine';
  if (selected) return 'moveMachine';
  if (own.reward) return 'reward';

  const { fielded, idle, looseItems, looseSummons } = armyOf(seat);
  const isAffordable = (offer: Offer | null) => offer !== null && offer.price <= seat.credits;
  const canBuy = own.offers.some((offer) => offer?.kind === 'unit' && isAffordable(offer));
  const canWear = seat.pieces.some(
    (piece) => piece.kind === 'unit' && piece.place.on === 'board' && piece.items.length < itemsPerUnit,
  );
  if (idle > 0) return 'deploy';
  if (looseSummons > 0) return 'deploySummon';
  if (looseItems > 0 && canWear) return 'equip';
  if (canBuy && fielded < seat.boardLimit) return fielded === 0 ? 'buyFirst' : 'buyMore';
  const hasSurplus = seat.credits > own.carry;
  if (isBossNext && (hasSurplus || own.offers.some(isAffordable))) return 'spendAll';
  if (hasSurplus) return 'strengthen';
  if (forecast !== 'weak' && forecast !== 'overrun') return 'ready';
  const canRefit = seat.rack.some(({ of }) =>
    machinesThatTake(seat, of).some(({ place }) => place.on === 'board'),
  );
  return canRefit ? 'refit' : 'rethink';
}
