/** The rules let a boss or a warden stand on the army. The picture has it stand beside or behind, and crouch where it cannot. */
import { canCross, isInside, squareAt, type Plateau } from '../../../sim/board/plateau.ts';
import { TILE } from '../../../sim/measures.ts';
import { useInteraction } from '../../store/interaction.ts';
import { sizeOfRole } from '../board/roles.ts';
import { awayFromCamera, pixelsPerTile, project } from '../camera/projection.ts';
import type { Fighter } from './fighter.ts';

/** In tiles. A boss is three tiles wide, so it always covers its true place. */
const MOST_ASIDE = { boss: 1.5, warden: 0.9 };
const STEPS = [-1, -0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75, 1];
const DIRECTIONS = STEPS.flatMap((x) => STEPS.map((z) => ({ x, z }))).filter(
  ({ x, z }) => Math.hypot(x, z) <= 1.1,
);
const FEET = [-1, 1].flatMap((x) => [-1, 1].map((z) => ({ x, z })));
/** How far its feet are from its middle, as a share of its radius. */
const STANCE = 0.55;
const SIZES = [1, 0.88, 0.76];
/** Against 1 for each tile by which it overlaps a machine. Changing its mind costs too, so that it does not dither. */
const COSTS = { lesser: 0.45, footInAir: 0.3, underHud: 0.9, aside: 0.22, change: 0.12 };
/** A boss's size is half of its menace. */
const SHRINKING_COST = { boss: 1.6, warden: 1.15 };
const MACHINE_RADIUS = 0.5;
/** In tiles: a warden's name and bar. */
const LABEL_HEIGHT = 0.9;
/** On the screen, its middle lies over the ground that is this share of its height behind it. */
const LEAN = 0.25;

export function giveWay(giant: Fighter, army: Fighter[], plateau: Plateau): void {
  const { next, model, kit, wantedOffset } = giant;
  const away = awayFromCamera();
  const isBoss = next.look.kind === 'boss';
  const most = MOST_ASIDE[isBoss ? 'boss' : 'warden'];
  const scale = sizeOfRole(next.look.role);
  const canStandAt = (x: number, z: number) => {
    const tile = [Math.round(x), Math.round(z)] as const;
    if (!isInside(plateau, ...tile)) return false;
    return isBoss ? squareAt(plateau, ...tile) !== 'air' : canCross(plateau, ...tile, kit.locomotion);
  };
  const feetInAirAt = (x: number, z: number, size: number) => {
    const stance = model.altitude > 0 ? 0 : model.radius * size * STANCE;
    return FEET.filter((foot) => !canStandAt(x + foot.x * stance, z + foot.z * stance)).length;
  };

  const overlapAt = (x: number, z: number, size: number) => {
    const behind = (model.height + model.altitude) * size * LEAN;
    const [across, deep] = [
      model.reach * size + MACHINE_RADIUS,
      model.radius * size + behind + MACHINE_RADIUS,
    ];
    let overlap = 0;
    for (const { next: other } of army) {
      const dx = other.x / TILE - x - away.x * behind;
      const dz = other.z / TILE - z - away.z * behind;
      const apart = Math.hypot((dx * away.z - dz * away.x) / across, (dx * away.x + dz * away.z) / deep);
      overlap +=
        Math.max(0, 1 - apart) * across * (other.look.kind === 'machine' && !other.wreck ? 1 : COSTS.lesser);
    }
    return overlap;
  };

  const underHudAt = (x: number, z: number, size: number) => {
    const { top } = useInteraction.getState().insets;
    const head = model.height * size + (isBoss ? 0 : LABEL_HEIGHT);
    return top && Math.max(0, (top - project(x, head, z).y) / pixelsPerTile(x, z));
  };

  let best = { x: 0, z: 0, size: 1, cost: Infinity };
  for (const direction of DIRECTIONS) {
    const [dx, dz] = [direction.x * most, direction.z * most];
    const [x, z] = [next.x / TILE + dx, next.z / TILE + dz];
    if ((dx !== 0 || dz !== 0) && !canStandAt(x, z)) continue;
    for (const size of SIZES) {
      const change = Math.hypot(dx - wantedOffset.x, dz - wantedOffset.z, (size - wantedOffset.size) * 4);
      const cost =
        overlapAt(x, z, size * scale) +
        feetInAirAt(x, z, size * scale) * COSTS.footInAir +
        underHudAt(x, z, size * scale) * COSTS.underHud +
        Math.hypot(dx, dz) * COSTS.aside +
        (1 - size) * SHRINKING_COST[isBoss ? 'boss' : 'warden'] +
        change * COSTS.change;
      if (cost < best.cost) best = { x: dx, z: dz, size, cost };
    }
  }
  Object.assign(wantedOffset, { x: best.x, z: best.z, size: best.size });
}
