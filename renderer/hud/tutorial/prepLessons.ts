/** What to teach in prep. It reads only the view, so it follows a player who does something else. */
import { isRanged } from '../../../sim/blueprint/kit.ts';
import { sameTile, stepsBetween, type Tile } from '../../../sim/board/tile.ts';
import { pieceOnTile } from '../../../sim/expedition/pieces/holdings.ts';
import { deployTiles } from '../../../sim/expedition/queries/deployment.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { routesOf } from '../../../sim/expedition/queries/routes.ts';
import type { Offer, OwnView, Piece, SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Gesture } from '../../store/interaction.ts';
import { nameOf } from '../../text/describe/index.ts';
import { nextStep } from '../coach/nextStep.ts';
import { ROUNDS, type Lesson } from './lesson.ts';
import type { LessonId } from './text.ts';

interface Prep {
  round: number;
  seat: SeatView;
  own: OwnView;
  gesture: Gesture;
  selected: Piece | undefined;
  learned: readonly LessonId[];
}

/** Null where the ordinary coach says it well enough. */
export function prepLesson(prep: Prep): Lesson | null {
  const { seat, own, gesture, selected } = prep;
  if (own.earthworks.length > 0) return null;
  const held = gesture.kind === 'dragging' ? seat.pieces.find(({ id }) => id === gesture.piece) : selected;
  const { itemsPerUnit } = shownRuleset().expedition.room;
  switch (nextStep({ ...prep, itemsPerUnit })) {
    case 'wait':
    case 'replace':
    case 'dropPart':
    case 'placePart':
    case 'confirmPart':
      return null;
    case 'face':
      return { id: 'face' };
    case 'dropMachine':
    case 'placeMachine':
    case 'dropItem':
    case 'placeItem':
      return held ? putDownLesson(seat, held) : null;
    case 'moveMachine':
      return { id: 'deselect', target: { on: 'control', control: 'closeSheet' } };
    case 'reward':
      return cardLesson('reward', own.reward?.find(completesBond) ?? own.reward?.[0]);
    case 'deploy':
    case 'deploySummon':
      return benchLesson('pickUp', seat, ({ kind }) => kind !== 'item');
    case 'equip':
      return benchLesson('pickUpItem', seat, ({ kind }) => kind === 'item');
    case 'buyFirst':
    case 'buyMore':
    case 'strengthen':
    case 'spendAll':
    case 'refit':
    case 'rethink':
    case 'ready':
      return (
        readingLesson(prep) ??
        shopLesson(prep) ?? { id: 'ready', target: { on: 'control', control: 'ready' } }
      );
  }
}

function readingLesson({ round, seat, learned }: Prep): Lesson | undefined {
  const route = routesOf(shownRuleset(), seat)[0]?.tiles ?? [];
  const [gate, beacon] = [route.at(0), route.at(-1)];
  const bond = seat.bonds.find(({ steps, members }) => steps > 0 && members > 1);
  const readings: Lesson[] = [];
  if (round === 1 && seat.pieces.length === 0 && beacon && gate) {
    readings.push(
      { id: 'beacon', target: { on: 'board', tile: beacon } },
      { id: 'gate', target: { on: 'board', tile: gate } },
    );
  }
  if (round === ROUNDS.growing && gate) readings.push({ id: 'newGate', target: { on: 'board', tile: gate } });
  if (round === ROUNDS.ordering)
    readings.push({ id: 'shopControls', target: { on: 'control', control: 'shopControls' } });
  if (bond)
    readings.push({
      id: 'bondOn',
      name: nameOf('bond', bond.id),
      target: { on: 'control', control: 'bonds' },
    });
  const unread = readings.find(({ id }) => !learned.includes(id));
  return unread && { ...unread, isReading: true };
}

function shopLesson({ round, seat, own, learned }: Prep): Lesson | null {
  const affordable = own.offers.flatMap((offer) => (offer && offer.price <= seat.credits ? [offer] : []));
  const machines = affordable.filter(({ kind }) => kind === 'unit');
  const hasItem = seat.pieces.some((piece) => piece.kind === 'unit' && piece.items.length > 0);
  const isGrowing = round >= ROUNDS.growing;
  const copy = machines.find(({ of }) => seat.pieces.some((piece) => piece.of === of && piece.level === 1));
  const twin = machines.find((offer) => machines.some((other) => other !== offer && other.of === offer.of));

  if (seat.pieces.length === 0) return cardLesson('buy', twin ?? machines[0]);
  return (
    cardLesson(
      'merge',
      machines.find(({ merges }) => merges),
    ) ??
    (isGrowing && !learned.includes('bondOn') ? cardLesson('bond', machines.find(completesBond)) : null) ??
    (isGrowing && !hasItem
      ? cardLesson(
          'item',
          affordable.find(({ kind }) => kind === 'item'),
        )
      : null) ??
    (isGrowing ? null : cardLesson('buyCopy', copy)) ??
    cardLesson('buyMore', machines.find(completesBond) ?? machines[0])
  );
}

function completesBond({ completes }: Offer): boolean {
  return completes.length > 0;
}

function cardLesson(id: LessonId, offer: Offer | undefined): Lesson | null {
  return offer ? { id, name: nameOf(offer.kind, offer.of), target: { on: 'card', offer } } : null;
}

function benchLesson(id: LessonId, seat: SeatView, isWanted: (piece: Piece) => boolean): Lesson | null {
  const piece = seat.pieces.find((each) => each.place.on === 'bench' && isWanted(each));
  if (piece?.place.on !== 'bench') return null;
  return { id, name: nameOf(piece.kind, piece.of), target: { on: 'bench', slot: piece.place.slot } };
}

function putDownLesson(seat: SeatView, piece: Piece): Lesson | null {
  if (piece.kind === 'item') {
    const wearer = seat.pieces
      .filter(
        (each) =>
          each.kind === 'unit' &&
          each.place.on === 'board' &&
          each.items.length < shownRuleset().expedition.room.itemsPerUnit,
      )
      .toSorted((a, b) => b.level - a.level)[0]?.place;
    return wearer?.on === 'board' ? { id: 'equip', target: { on: 'board', tile: wearer.tile } } : null;
  }
  const blocks = !isRanged(kitOfPiece(shownRuleset(), piece));
  const tile = postFor(seat, piece, blocks);
  return tile ? { id: blocks ? 'placeBlocker' : 'placeShooter', target: { on: 'board', tile } } : null;
}

/** The free tile nearest to the middle of the walkers' route: on it for a machine that blocks, else on no route. */
function postFor(seat: SeatView, piece: Piece, blocks: boolean): Tile | undefined {
  const routes = routesOf(shownRuleset(), seat);
  const main = (routes.find(({ locomotion }) => locomotion === 'walker') ?? routes[0])?.tiles ?? [];
  const middle = main[Math.floor(main.length / 2)];
  if (!middle) return undefined;
  const trodden = blocks ? main : routes.flatMap(({ tiles }) => tiles);
  return deployTiles(shownRuleset(), seat, piece)
    .filter(
      (tile) => !pieceOnTile(seat.pieces, tile) && trodden.some((step) => sameTile(step, tile)) === blocks,
    )
    .toSorted((a, b) => stepsBetween(a, middle) - stepsBetween(b, middle))[0];
}
