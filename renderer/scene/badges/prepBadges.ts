/** Before a battle: each piece's rank and items, the number of each open gate, and the size of each pack. */
import { itemIcon } from '../../hud/icons.ts';
import type { Interaction } from '../../store/interaction.ts';
import { t } from '../../text/i18n.ts';
import type { Standing } from '../actors/Standees.ts';
import { COLOURS } from '../paint/palette.ts';
import { packsLookedAt, type Stage } from '../stage/stage.ts';
import { anchorAt } from './anchor.ts';
import { drawRank, STAR_EMS } from './rank.ts';
import type { Sheet } from './Sheet.ts';

/** Badges lie at the front edge of their tile, where they cover no model. */
const FRONT = 0.44;

export function drawPieceBadge(sheet: Sheet, { standee: { piece }, pose }: Standing): void {
  if (!piece || pose.lift > 0) return;
  const { x, y, em } = anchorAt(pose.x, pose.y, pose.z + FRONT);
  const parts =
    piece.kind === 'unit' ? piece.items.map(({ part }) => part) : piece.kind === 'item' ? [piece.of] : [];
  const [size, star] = [em * 1.25, em * 0.82];
  const starsWidth = piece.level > 1 ? piece.level * star * STAR_EMS : 0;
  const left = x - (starsWidth + parts.length * size) / 2;
  drawRank(sheet, piece.level, left, y, star);
  for (const [index, part] of parts.entries()) {
    sheet.icon(itemIcon(part), left + starsWidth + (index + 0.5) * size, y, size, COLOURS.text);
  }
}

/** A pack that is looked at also says where and when it comes. */
export function drawWaveBadges(sheet: Sheet, stage: Stage, interaction: Interaction): void {
  const lookedAt = packsLookedAt(stage, interaction);
  for (const [index, gate] of stage.gates.entries()) {
    if (!stage.seat.wave.openGates.includes(index)) continue;
    const { x, y, em } = anchorAt(gate.x, 0, gate.z + FRONT);
    const [colour, plate] = lookedAt.some((pack) => pack.gate === index)
      ? [COLOURS.ink, COLOURS.gold]
      : [COLOURS.white, COLOURS.redDeep];
    sheet.label(t('scene:gate', { gate: index + 1 }), x, y, em, colour, plate);
  }
  for (const { tile, count } of stage.packs.filter((pack) => pack.count > 1)) {
    const { x, y, em } = anchorAt(tile.x + 0.25, 0, tile.z + 0.33);
    sheet.text(t('scene:packSize', { size: count }), x, y, em * 1.25, COLOURS.white);
  }
  for (const { tile, gate, second } of lookedAt) {
    const { x, y, em } = anchorAt(tile.x, 0, tile.z + 0.75);
    sheet.label(
      t('scene:arrival', { gate: gate + 1, second: Math.round(second) }),
      x,
      y,
      em * 1.1,
      COLOURS.ink,
      COLOURS.gold,
    );
  }
}
