/** Before a battle: each piece's rank, items and refits, the number of each open gate, and each pack's size, role and salvage. */
import type { IconType } from 'react-icons';
import type { PieceOf } from '../../../sim/api/expeditionView.ts';
import { itemIcon } from '../../kit/gameIcons.ts';
import { ICONS } from '../../kit/icons.ts';
import type { Interaction } from '../../store/interaction.ts';
import { t } from '../../text/i18n.ts';
import type { PlacedActor } from '../actors/placedActor.ts';
import { ROLE_COLOURS } from '../board/roles.ts';
import { edgeOfGate } from '../world/gates.ts';
import { isGateUsed } from '../board/pen.ts';
import { COLOURS } from '../paint/palette.ts';
import { packsLookedAt, type ShownBoard } from '../board/shownBoard.ts';
import { anchorAt } from './anchor.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

/** Badges lie at the front edge of their tile, where they cover no model. */
const FRONT = 0.44;
/** A south gate's arch stands on that edge. */
const SOUTH_FRONT = 0.85;
/** Below the size of the pack. */
const ROLE_FRONT = 0.6;
/** Just over a common enemy. */
const SALVAGE_HEIGHT = 0.75;

export function drawPieceBadge(canvas: BadgeCanvas, { placed: { piece }, pose }: PlacedActor): void {
  if (!piece || pose.lift > 0) return;
  const { x, y, pip, em } = anchorAt(pose.x, pose.y, pose.z + FRONT);
  // The first rank is every piece's, and has no mark. On small tiles the model alone shows what it wears.
  const stars = piece.level > 1 ? piece.level : 0;
  const worn = piece.kind === 'unit' && pip > em * 0.8 ? marksOf(piece) : [];
  const [star, item] = [pip * 0.78, pip * 1.35];
  const left = x - (stars * star + worn.length * item) / 2;
  for (let index = 0; index < stars; index++) {
    canvas.icon(ICONS.rank, left + (index + 0.5) * star, y, star * 1.4, COLOURS.gold);
  }
  for (const [index, [icon, colour]] of worn.entries()) {
    canvas.icon(icon, left + stars * star + (index + 0.5) * item, y, item, colour);
  }
}

function marksOf({ items, refits }: PieceOf<'unit'>): [IconType, number][] {
  const marks = items.map(({ part }): [IconType, number] => [itemIcon(part), COLOURS.text]);
  return refits?.length ? [...marks, [ICONS.refit, COLOURS.amber]] : marks;
}

/** Over a machine that can take the part in hand. */
export function drawRefitMark(canvas: BadgeCanvas, { pose, model }: PlacedActor): void {
  const { x, y, pip } = anchorAt(pose.x, pose.y + pose.lift + model.height * pose.scale, pose.z);
  canvas.token(ICONS.refit, x, y - pip * 0.6, pip * 1.8, COLOURS.mint);
}

export function drawSalvageMark(canvas: BadgeCanvas, x: number, y: number, em: number): void {
  canvas.token(ICONS.salvage, x, y, em * 1.9, COLOURS.gold);
}

/** A pack that is looked at also says where and when it comes. */
export function drawWaveBadges(canvas: BadgeCanvas, board: ShownBoard, interaction: Interaction): void {
  const lookedAt = packsLookedAt(board, interaction);
  for (const [index, gate] of board.gates.entries()) {
    if (!isGateUsed(board.seat.wave, index)) continue;
    const { x, y, em } = anchorAt(
      gate.x,
      0,
      gate.z + (edgeOfGate(board.layout, gate) === 'south' ? SOUTH_FRONT : FRONT),
    );
    const [colour, plate] = lookedAt.some((pack) => pack.gate === index)
      ? [COLOURS.ink, COLOURS.gold]
      : [COLOURS.white, COLOURS.redDeep];
    canvas.label(t('scene:gate', { gate: index + 1 }), x, y, em, colour, plate);
  }
  for (const { tile, count } of board.packs.filter((pack) => pack.count > 1)) {
    const { x, y, em } = anchorAt(tile.x + 0.25, 0, tile.z + 0.33);
    canvas.text(t('scene:packSize', { size: count }), x, y, em * 1.25, COLOURS.white);
  }
  for (const { tile, role } of board.packs) {
    if (!role) continue;
    const { x, y, em } = anchorAt(tile.x, 0, tile.z + ROLE_FRONT);
    canvas.label(t(`scene:roles.${role}`), x, y, em * 0.95, COLOURS.ink, COLOURS[ROLE_COLOURS[role]]);
  }
  for (const { tile } of board.packs.filter(({ salvage }) => salvage)) {
    const { x, y, em } = anchorAt(tile.x, SALVAGE_HEIGHT, tile.z);
    drawSalvageMark(canvas, x, y, em);
  }
  for (const { tile, gate, second, role } of lookedAt) {
    if (role === 'nest') continue;
    const { x, y, em } = anchorAt(tile.x, 0, tile.z + (role ? 1 : 0.75));
    canvas.label(
      t(role === 'thief' ? 'scene:getaway' : 'scene:arrival', { gate: gate + 1, second: Math.round(second) }),
      x,
      y,
      em * 1.1,
      COLOURS.ink,
      COLOURS.gold,
    );
  }
}
