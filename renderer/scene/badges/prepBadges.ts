/** Before a battle: each piece's rank and items, the number of each open gate, and how many of each pack come by which. */
import { sameTile } from '../../../sim/board/tile.ts';
import { itemIcon } from '../../hud/icons.ts';
import { ICONS } from '../../hud/kit/icons.ts';
import { t } from '../../text/i18n.ts';
import type { Standing } from '../actors/Standees.ts';
import { COLOURS } from '../paint/palette.ts';
import type { Stage } from '../stage/stage.ts';
import { anchorAt } from './anchor.ts';
import type { Sheet } from './Sheet.ts';

/** Badges lie at the front edge of their tile, where they cover no model. */
const FRONT = 0.44;

export function drawPieceBadge(sheet: Sheet, { standee: { piece }, pose }: Standing): void {
  if (!piece || pose.lift > 0) return;
  const stars = Array.from({ length: piece.level > 1 ? piece.level : 0 }, () => ICONS.rank);
  const parts =
    piece.kind === 'unit' ? piece.items.map(({ part }) => part) : piece.kind === 'item' ? [piece.of] : [];
  const icons = [...stars, ...parts.map(itemIcon)];
  const { x, y, em } = anchorAt(pose.x, pose.y, pose.z + FRONT);
  const size = em * (icons.length > 3 ? 1.1 : 1.35);
  for (const [index, icon] of icons.entries()) {
    const colour = index < stars.length ? COLOURS.gold : COLOURS.text;
    sheet.icon(icon, x + (index - (icons.length - 1) / 2) * size * 0.92, y, size, colour);
  }
}

export function drawWaveBadges(sheet: Sheet, { gates, openGates, packs }: Stage): void {
  for (const [index, gate] of gates.entries()) {
    if (!openGates.some((open) => sameTile(open, gate))) continue;
    const { x, y, em } = anchorAt(gate.x, 0, gate.z + FRONT);
    sheet.label(t('scene:gate', { gate: index + 1 }), x, y, em, COLOURS.white, COLOURS.redDeep);
  }
  for (const { tile, count, gate } of packs) {
    const { x, y, em } = anchorAt(tile.x, 0, tile.z + FRONT);
    sheet.label(t('scene:packSize', { size: count }), x + em * 0.6, y, em, COLOURS.text, COLOURS.slate);
    sheet.label(String(gate + 1), x - em * 1.1, y, em, COLOURS.white, COLOURS.redDeep);
  }
}
