/** Over each fighter, from the top: its health and shield, charge, and one element gauge, with its statuses beside them. Over a wreck, its ring. */
import type { UnitFrame, Wait } from '../../../sim/battle/view/frame.ts';
import { ELEMENT_ICONS, STATUS_ICONS } from '../../kit/gameIcons.ts';
import { ICONS } from '../../kit/icons.ts';
import { nameOfLook } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import type { Fighter } from '../actors/fighter.ts';
import { ROLE_COLOURS } from '../board/roles.ts';
import { pulse } from '../motion.ts';
import { COLOURS, ELEMENT_COLOURS, STATUS_COLOURS, type ColourName } from '../paint/palette.ts';
import { anchorOver, type Anchor } from './anchor.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

const BAR_PIPS = { machine: 2.9, summon: 1.9, enemy: 1.9, elite: 3, boss: 7, warden: 6.5 };
const LOW_HEALTH = 0.3;
const MOST_STATUSES = 3;

const RING_COLOURS: Record<Wait, ColourName> = { timer: 'mint', supply: 'amber', tile: 'red' };

export function drawFighterBadge(canvas: BadgeCanvas, fighter: Fighter, now: number): void {
  const { unit } = fighter;
  const { kind } = unit.look;
  // Looters come in crowds, and have only their rings.
  const role = unit.look.role === 'looter' ? undefined : unit.look.role;
  const isPlain = !role && (kind === 'enemy' || kind === 'summon');
  const hasCondition = unit.gauge !== null || unit.statuses.length > 0 || unit.brownOut;
  if (isPlain && !hasCondition && !unit.wreck && unit.health === unit.maxHealth) return;
  const anchor = anchorOver(fighter);
  if (unit.wreck) return drawRing(canvas, anchor, unit.wreck, now);

  const { x, y, pip, em } = anchor;
  const width = Math.round(BAR_PIPS[role === 'warden' ? role : role ? 'elite' : kind] * pip);
  const left = x - Math.round(width / 2);
  const bottom = drawBars(canvas, fighter, left, y, width, pip);
  // Of plain units that overlap, one shows more than its health.
  if (isPlain && !(hasCondition && canvas.claim(x, y, pip * 3))) return;
  if (unit.gauge) drawGauge(canvas, unit.gauge, left, bottom, width, pip, now);
  drawStatuses(canvas, unit, left + width, y + pip * 0.25, pip, isPlain ? 1 : MOST_STATUSES);
  if (unit.brownOut)
    canvas.label(t('scene:brownOut'), x, y - em * 0.9, em * 0.9, COLOURS.ink, COLOURS.yellow);
  else if (role === 'warden') canvas.text(nameOfLook(unit.look), x, y - em * 0.75, em * 1.15, COLOURS.white);
  else if (role)
    canvas.label(
      t(`scene:roles.${role}`),
      x,
      y - em * 0.9,
      em * 0.9,
      COLOURS.ink,
      COLOURS[ROLE_COLOURS[role]],
    );
}

/** They hang down from the end of the bars, beside the unit and not over the one behind it. */
function drawStatuses(
  canvas: BadgeCanvas,
  unit: UnitFrame,
  x: number,
  y: number,
  pip: number,
  most: number,
): void {
  const size = pip * 1.55;
  let shown = 0;
  for (const status of unit.statuses) {
    if (status === 'shield' || shown === most) continue;
    canvas.token(
      STATUS_ICONS[status],
      x + size * 0.5,
      y + shown++ * size * 0.88,
      size,
      STATUS_COLOURS[status],
    );
  }
}

/** Returns where they end. */
function drawBars(
  canvas: BadgeCanvas,
  { unit, kit }: Fighter,
  left: number,
  top: number,
  width: number,
  pip: number,
): number {
  const { kind, role } = unit.look;
  // An unhurt unit's bar is a thin line, so that the eye goes to those in trouble.
  const isUnhurt = unit.health === unit.maxHealth;
  const usual = isUnhurt ? 0.16 : kind === 'enemy' || kind === 'summon' ? 0.28 : 0.38;
  const thick = Math.round(pip * (role === 'warden' ? 0.65 : usual));
  const showsCharge =
    kit.base.capacity > 0 && (kind === 'machine' || (kit.skill !== null && kind !== 'enemy'));
  const thin = showsCharge ? Math.round(pip * 0.16) + 1 : 0;
  canvas.rect(left - 1, top - 1, width + 2, thick + thin + 2, COLOURS.ink);

  const whole = Math.max(unit.maxHealth, unit.health + unit.shield);
  const health = (width * unit.health) / whole;
  const ownColour = unit.health < unit.maxHealth * LOW_HEALTH ? COLOURS.amber : COLOURS.mint;
  canvas.rect(left, top, health, thick, unit.side === 0 ? ownColour : COLOURS.red);
  if (unit.shield > 0) canvas.rect(left + health, top, (width * unit.shield) / whole, thick, COLOURS.shield);
  if (showsCharge) canvas.rect(left, top + thick + 1, (width * unit.charge) / 100, thin - 1, COLOURS.blue);
  return top + thick + thin + 1;
}

function drawGauge(
  canvas: BadgeCanvas,
  { element, percent, bursting }: NonNullable<UnitFrame['gauge']>,
  left: number,
  top: number,
  width: number,
  pip: number,
  now: number,
): void {
  const colour = ELEMENT_COLOURS[element];
  const thin = Math.round(pip * 0.22);
  const indent = Math.round(pip * 0.7);
  canvas.rect(left + indent - 1, top + 2, width - indent + 2, thin + 2, COLOURS.ink);
  canvas.rect(
    left + indent,
    top + 3,
    ((width - indent) * percent) / 100,
    thin,
    bursting ? colour : COLOURS.white,
  );
  const size = pip * (bursting ? 1.15 + 0.35 * pulse(now, 2) : 1);
  canvas.icon(ELEMENT_ICONS[element], left + pip * 0.2, top + pip * 0.5, size, colour);
}

function drawRing(
  canvas: BadgeCanvas,
  { x, y, em }: Anchor,
  { waiting, seconds, percent }: NonNullable<UnitFrame['wreck']>,
  now: number,
): void {
  const colour = COLOURS[RING_COLOURS[waiting]];
  const isTimed = waiting === 'timer';
  const radius = em * (isTimed ? 0.95 : 0.9 + 0.15 * pulse(now, 1.5));
  const centre = y - em * 0.4;
  canvas.disc(x, centre, radius * 1.3, COLOURS.slate);
  if (isTimed) canvas.text(String(seconds), x, centre + 0.5, em * 1.05, COLOURS.text, false);
  else canvas.icon(waiting === 'supply' ? ICONS.supply : ICONS.warning, x, centre, em * 1.35, colour);
  canvas.ring(x, centre, radius, isTimed ? percent / 100 : 1, colour);
}
