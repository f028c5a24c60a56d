/** At a machine's feet, or over any other fighter: a machine's pin, a bar once it is hurt, and one status beside it.
 * The unit that is looked at shows more, and its card all. */
import type { IconType } from 'react-icons';
import { Vector3 } from 'three';
import type { Status } from '../../../content/schema/terms.ts';
import type { UnitFrame, Wait } from '../../../sim/battle/view/frame.ts';
import { ELEMENT_ICONS, STAT_ICONS, STATUS_ICONS } from '../../kit/gameIcons.ts';
import { ICONS } from '../../kit/icons.ts';
import { nameOfLook } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { bodyOf } from '../actors/actor.ts';
import type { Fighter } from '../actors/fighter.ts';
import { ROLE_COLOURS } from '../board/roles.ts';
import { awayFromCamera, distance, pixelsPerTile, project } from '../camera/projection.ts';
import { pulse } from '../motion.ts';
import { isAboutToFall } from '../overlays/threats.ts';
import { COLOURS, ELEMENT_COLOURS, SIDE_COLOURS, STATUS_COLOURS, type ColourName } from '../paint/palette.ts';
import { anchorOver, anchorUnder, type Anchor } from './anchor.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

/** Bars are in pips. One shows while its unit has less than the share `below` of its health. A boss has the HUD's. */
const BARS = {
  machine: { width: 2.6, thick: 0.3, below: 0.9 },
  summon: { width: 1.4, thick: 0.2, below: 0.35 },
  enemy: { width: 1.5, thick: 0.2, below: 0.7 },
  elite: { width: 2.6, thick: 0.32, below: 0.95 },
  warden: { width: 4.6, thick: 0.42, below: Infinity },
  boss: { width: 6, thick: 0.6, below: 0 },
};

/** In pips. It stands on the corner of the plate, and the bar starts beside it. */
const PIN = { size: 1.1, aside: 1.85 };

/** A plain enemy that has shrunk to this for its neighbours is one of a crowd, whose bars would only hide it. */
const CROWDED_SIZE = 0.8;

/** The first of these that a unit has is the one shown: what stops it, then what harms it. The rest are on its card. */
const TELLING_STATUSES: Status[] = [
  'freeze',
  'stun',
  'fear',
  'panic',
  'silence',
  'pinned',
  'blight',
  'shred',
  'chill',
  'slow',
];

/** A wreck counts down on the board from here. The squad strip has the whole wait. */
const COUNTED_SECONDS = 5;

/** In tiles. */
const LEAST_REACH = 0.55;

const spot = new Vector3();

const RING_COLOURS: Record<Wait, ColourName> = { timer: 'mint', supply: 'amber', tile: 'red' };

/** -1 is left. Seen from the east, the machine in front stands before that corner. */
function pinSide(): number {
  const { x, z } = awayFromCamera();
  return x * z > 0.1 ? 1 : -1;
}

/** All pins come before any badge, so that none is covered. */
export function drawPin(canvas: BadgeCanvas, fighter: Fighter): void {
  if (fighter.unit.look.kind !== 'machine' || fighter.unit.wreck) return;
  const { x, y, pip } = anchorUnder(fighter);
  canvas.pin(x + pinSide() * Math.round(pip * PIN.aside), y, pip * PIN.size, SIDE_COLOURS[fighter.side]);
}

/** A small unit's bar is left out where it would lie on one of the `prominent`, and be taken for that one's. */
export function drawFighterBadge(
  canvas: BadgeCanvas,
  fighter: Fighter,
  now: number,
  isInspected: boolean,
  prominent: Fighter[] = [],
): void {
  const { unit } = fighter;
  if (unit.wreck) {
    const isFarOff = unit.wreck.waiting === 'timer' && unit.wreck.seconds > COUNTED_SECONDS;
    return isFarOff && !isInspected ? undefined : drawRing(canvas, anchorOver(fighter), unit.wreck, now);
  }
  // Looters come in crowds, and have only their rings.
  const role = unit.look.role === 'looter' ? undefined : unit.look.role;
  const kind = role === 'warden' ? role : role ? 'elite' : unit.look.kind;
  const bar = BARS[kind];
  const isInCrowd = kind === 'enemy' && fighter.offset.size < CROWDED_SIZE;
  const isSmall = kind === 'enemy' || kind === 'summon';
  const hasBar =
    isInspected ||
    (unit.health < unit.maxHealth * bar.below && !isInCrowd && !(isSmall && liesOnAny(fighter, prominent)));
  const showsStatus = kind === 'machine' || kind === 'elite' || kind === 'warden';
  const token = isInspected || showsStatus ? tokenOf(unit, isInspected) : null;
  if (!hasBar && !token && !role) return;

  const isPinned = kind === 'machine';
  const { x, y: level, pip, em } = isPinned ? anchorUnder(fighter) : anchorOver(fighter);
  let y = level - (isPinned ? Math.round(pip * 0.3) : 0);
  const [width, thick] = [Math.round(bar.width * pip), Math.max(2, Math.round(bar.thick * pip))];
  const left = x - Math.round(width / 2);
  if (hasBar) {
    const showsCharge = fighter.kit.base.capacity > 0 && (isInspected || isPinned);
    const thin = showsCharge ? Math.max(2, Math.round(pip * 0.14)) + 1 : 0;
    const middle = canvas.claimAtOrAbove(x, y + (thick + thin) / 2, width + 2, thick + thin + 2);
    if (middle !== null) {
      y = middle - (thick + thin) / 2;
      drawBars(canvas, unit, left, y, width, thick, thin);
      if (isInspected && unit.gauge) drawGauge(canvas, unit.gauge, left, y + thick + thin + 3, width, pip);
    }
  }
  if (token) {
    const size = pip * 1.15;
    // A machine's stands on the end of its bar, where it keeps off the next tile.
    const at = isPinned
      ? { x: x - pinSide() * (width / 2 - size * 0.3), y: y - size / 2 - 2 }
      : { x: hasBar ? left + width + size / 2 + 2 : x, y: y + pip * 0.2 };
    if (canvas.claim(at.x, at.y, size, size)) canvas.token(token.icon, at.x, at.y, size, token.colour);
  }
  if (role === 'warden')
    canvas.label(nameOfLook(unit.look), x, y - em * 0.8, em * 0.88, COLOURS.white, COLOURS.foeDeep);
  else if (role)
    canvas.label(
      t(`scene:roles.${role}`),
      x,
      y - em * 1.1,
      em * 0.9,
      COLOURS.ink,
      COLOURS[ROLE_COLOURS[role]],
    );
}

function liesOnAny(fighter: Fighter, others: Fighter[]): boolean {
  const bar = anchorOver(fighter);
  return others.some((other) => {
    const { x, y, z } = bodyOf(other, spot);
    const reach = Math.max(other.model.reach * other.pose.scale, LEAST_REACH) * pixelsPerTile(x, z);
    return distance(bar, project(x, y, z)) < reach;
  });
}

function tokenOf(
  { statuses, gauge, brownOut }: UnitFrame,
  isInspected: boolean,
): { icon: IconType; colour: number } | null {
  if (brownOut) return { icon: STAT_ICONS.capacity, colour: COLOURS.amber };
  const status = TELLING_STATUSES.find((each) => statuses.includes(each));
  // The gauge of a unit that is looked at has an icon of its own.
  if (gauge?.bursting && !isInspected)
    return { icon: ELEMENT_ICONS[gauge.element], colour: ELEMENT_COLOURS[gauge.element] };
  return status ? { icon: STATUS_ICONS[status], colour: STATUS_COLOURS[status] } : null;
}

/** Health and shield, and under them charge if `thin` leaves room for it. */
function drawBars(
  canvas: BadgeCanvas,
  unit: UnitFrame,
  left: number,
  top: number,
  width: number,
  thick: number,
  thin: number,
): void {
  canvas.rect(left - 1, top - 1, width + 2, thick + thin + 2, COLOURS.ink);
  const whole = Math.max(unit.maxHealth, unit.health + unit.shield);
  const health = Math.max(2, (width * unit.health) / whole);
  const isFalling = unit.side === 0 && unit.look.kind === 'machine' && isAboutToFall(unit);
  canvas.rect(
    left,
    top,
    health,
    thick,
    isFalling ? COLOURS.danger : unit.side === 0 ? COLOURS.mint : COLOURS.foe,
  );
  if (unit.shield > 0) canvas.rect(left + health, top, (width * unit.shield) / whole, thick, COLOURS.shield);
  if (thin > 0) canvas.rect(left, top + thick + 1, (width * unit.charge) / 100, thin - 1, COLOURS.blue);
}

/** It shrinks toward a burst, and grows back in one. */
function drawGauge(
  canvas: BadgeCanvas,
  { element, percent, bursting }: NonNullable<UnitFrame['gauge']>,
  left: number,
  top: number,
  width: number,
  pip: number,
): void {
  const thin = Math.round(pip * 0.22);
  canvas.rect(left - 1, top - 1, width + 2, thin + 2, COLOURS.ink);
  canvas.rect(left, top, (width * percent) / 100, thin, bursting ? ELEMENT_COLOURS[element] : COLOURS.white);
  canvas.icon(ELEMENT_ICONS[element], left - pip * 0.4, top + thin / 2, pip * 1.1, ELEMENT_COLOURS[element]);
}

function drawRing(
  canvas: BadgeCanvas,
  { x, y, em }: Anchor,
  { waiting, seconds, percent }: NonNullable<UnitFrame['wreck']>,
  now: number,
): void {
  const colour = COLOURS[RING_COLOURS[waiting]];
  const isTimed = waiting === 'timer';
  const radius = em * (isTimed ? 0.68 : 0.6 + 0.1 * pulse(now, 1.5));
  const centre = canvas.claimAtOrAbove(x, y + em * 0.3, em * 1.8, em * 1.8);
  if (centre === null) return;
  canvas.disc(x, centre, radius * 1.3, COLOURS.slate);
  if (isTimed) canvas.inscribe(String(seconds), x, centre + 0.5, em * 0.85, COLOURS.text);
  else canvas.icon(waiting === 'supply' ? ICONS.supply : ICONS.warning, x, centre, em * 1.1, colour);
  canvas.ring(x, centre, radius, isTimed ? percent / 100 : 1, colour);
}
