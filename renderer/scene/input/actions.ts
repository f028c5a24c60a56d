/** The board's actions, the same for every device. `at` is where a refusal is to be shown. */
import { shallow } from 'zustand/shallow';
import { isInside } from '../../../sim/board/plateau.ts';
import { stepsBetween, type Facing, type Tile } from '../../../sim/board/tile.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { Command } from '../../../sim/api/commands.ts';
import type { Piece } from '../../../sim/api/expeditionView.ts';
import { showHint, showRefusal, type Point } from '../../kit/notices.ts';
import { oneAtATime } from '../../oneAtATime.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import {
  useInteraction,
  type GestureOf,
  hover,
  select,
  endGesture,
  startGesture,
} from '../../store/interaction.ts';
import { t } from '../../text/i18n.ts';
import { takesOrdersFrom, unitOf } from '../../store/subjects.ts';
import type { Held } from '../actors/placedActor.ts';
import { project } from '../camera/projection.ts';
import { toHome, turned } from '../board/arrangement.ts';
import { ownPiece, type ShownBoard } from '../board/shownBoard.ts';
import type { BoardSource } from '../board/source.ts';
import { dropOn } from './drop.ts';
import { holdUntil, offerSwap } from './hand.ts';
import type { Picked } from './pick.ts';
import { placePart } from './refitting.ts';
import { sendPing, targetOnBoard } from './ping.ts';
import { pickReserveTile } from './reserve.ts';

/** A finger cannot hover, so where a press would commit an aim, the first tap only shows what it would do. */
export function tap(source: BoardSource, picked: Picked, at: Point): void {
  const { gesture, hoveredTile } = useInteraction.getState();
  const isAiming = gesture.kind === 'reshaping' || (gesture.kind === 'ordering' && gesture.unit !== null);
  hover(picked);
  if (gesture.kind === 'refitting') placePart(source, picked, at, true);
  else if (!isAiming || shallow(hoveredTile, picked.tile)) press(source, picked, at);
  else if (picked.tile) showHint(t('scene:tapAgain'), at);
}

/** A click, a tap, or Enter on the tile cursor. */
export function press(source: BoardSource, picked: Picked, at: Point): void {
  const { board, latest } = source.store.getState();
  if (!board) return;
  const { gesture } = useInteraction.getState();
  if (gesture.kind === 'ordering') void order(source, board, latest?.frame, gesture, picked, at);
  else if (gesture.kind === 'reshaping') void reshape(source, board, picked.tile, at);
  else if (gesture.kind === 'reserving') pickReserveTile(board, gesture, picked.tile, at);
  else if (gesture.kind === 'pinging') sendPing(targetOnBoard(board, picked), at);
  else if (gesture.kind === 'refitting') placePart(source, picked, at);
  else if (gesture.kind === 'none') choose(source, board, picked, at);
}

/** With a piece selected, a press sends it where a drag would. On another unit it looks at that one, and offers the swap. */
function choose(source: BoardSource, board: ShownBoard, { tile, subject }: Picked, at: Point): void {
  const piece = board.canArrange ? ownPiece(board, useInteraction.getState().selected) : undefined;
  const other = ownPiece(board, subject);
  const isSent = subject === null || (piece?.kind === 'item' ? other?.kind === 'unit' : other === piece);
  if (piece && tile && isSent && dropOn(board, piece, tile).kind !== 'return') {
    putDown(source, board, piece, tile, at, false);
    return;
  }
  select(other && other === piece ? null : subject);
  if (piece && other && tile && ['face', 'send'].includes(dropOn(board, piece, tile).kind)) {
    offerSwap({ piece: piece.id, tile });
  }
}

export function putDown(
  source: BoardSource,
  board: ShownBoard,
  piece: Piece,
  tile: Tile | null,
  at: Point,
  wasDragged: boolean,
): void {
  const drop = dropOn(board, piece, tile);
  offerSwap(null);
  endGesture();
  switch (drop.kind) {
    case 'face':
      return startGesture({
        kind: 'facing',
        piece: piece.id,
        tile: drop.tile,
        facing: drop.facing,
        wasDragged,
      });
    case 'send':
      return void move(
        source,
        drop.command,
        tile && { piece: piece.id, feet: { ...tile, y: 0 }, facing: null },
        at,
      );
    case 'replace':
      return startGesture({ kind: 'replacing', item: piece.id, unit: drop.unit });
    case 'refuse':
      return showRefusal(drop.refusal, at);
    case 'hint':
      if (!wasDragged) select(null);
      return showHint(t('scene:itemNeedsMachine'), at);
    case 'return':
      return undefined;
  }
}

export function sell(source: BoardSource, piece: Piece, at: Point): void {
  endGesture();
  void ask(source, { type: 'sell', piece: piece.id }, at);
}

export function face(
  source: BoardSource,
  { seatArea }: ShownBoard,
  { piece, tile }: GestureOf<'facing'>,
  facing: Facing,
): void {
  endGesture();
  const command = {
    type: 'deploy',
    piece,
    tile: toHome(seatArea, tile),
    facing: turned(seatArea, facing),
  } as const;
  void move(source, command, { piece, feet: { ...tile, y: 0 }, facing }, project(tile.x, 1, tile.z));
}

/** The piece is let go of as well as moved, so that the next click does not move it again. */
async function move(source: BoardSource, command: Command, waiting: Held | null, at: Point): Promise<void> {
  select(null);
  await holdUntil(waiting, ask(source, command, at));
}

async function ask({ send }: BoardSource, command: Command, at: Point): Promise<boolean> {
  const refusal = await send(command);
  if (refusal) showRefusal(refusal, at);
  return refusal === null;
}

/** The gesture goes on for as long as there are earthworks to place. */
async function reshape(
  source: BoardSource,
  { seatArea, seat, layout }: ShownBoard,
  tile: Tile | null,
  at: Point,
): Promise<void> {
  if (!tile || !isInside(layout.plateau, tile.x, tile.z)) return;
  const home = toHome(seatArea, tile);
  if (isInside(seat.layout.plateau, home.x, home.z)) await ask(source, { type: 'reshape', tile: home }, at);
  else showRefusal({ code: 'fixedGround' }, at);
}

async function order(
  source: BoardSource,
  board: ShownBoard,
  frame: Frame | undefined,
  gesture: GestureOf<'ordering'>,
  { tile, subject }: Picked,
  at: Point,
): Promise<void> {
  if (!frame) return;
  const { art } = gesture;
  const pressed = unitOf(frame, subject);
  const actor = frame.units.find(({ id }) => id === gesture.unit);

  // An art may be aimed at a friend. Anywhere else, a press on one of the player's machines makes it the one that acts.
  const steps = actor && tile ? stepsBetween({ x: actor.tileX, z: actor.tileZ }, tile) : Infinity;
  const isAimed =
    art !== null && steps >= shownRuleset().arts.get(art).min && steps <= shownRuleset().arts.get(art).max;
  if (pressed && !isAimed && takesOrdersFrom(pressed, board.view)) {
    startGesture({ ...gesture, unit: pressed.id });
  } else if (!actor) {
    showHint(t('scene:orderNeedsMachine'), at);
  } else if (tile && isInside(board.layout.plateau, tile.x, tile.z)) {
    const unit = actor.id;
    const command: Command =
      art === null ? { type: 'orderMove', unit, to: tile } : { type: 'orderArt', art, unit, at: tile };
    await giveOrder(source, command, at);
  }
}

/** The aim stays up until the host has answered, and a press meanwhile must not spend another point. */
const giveOrder = oneAtATime(async (source: BoardSource, command: Command, at: Point) => {
  if (await ask(source, command, at)) endGesture();
});
