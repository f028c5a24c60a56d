/** A bot's use of its arts, from what a player would see of its field. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Step } from '../../content/schema/effects.ts';
import type { Art } from '../../content/schema/roster.ts';
import type { Order } from '../battle/orders/orderSchema.ts';
import { covers } from '../board/range.ts';
import type { Side, Tile } from '../board/tile.ts';
import { TILE } from '../measures.ts';
import type { Frame, UnitFrame } from '../battle/view/frame.ts';
import type { BoardView } from '../api/expeditionView.ts';
import { bestOf } from './best.ts';
import { fieldOrderedBy } from '../expedition/fights/fields.ts';

/** In plain enemies caught, or whole machines restored. With points to spare it settles for less. */
const WORTH_A_POINT = 3;
const WORTH_A_SPARE_POINT = 1.5;

/** The art that the view's seat should cast now, if any. Once a second is often enough to ask. */
export function decideOrder(ruleset: Ruleset, { you, seats, battle }: BoardView, frame: Frame): Order | null {
  const seat = seats.find((each) => each.seat === you);
  const field = battle?.fields[fieldOrderedBy(battle.fields, you)];
  const points = frame.forces.find((force) => force.seat === you)?.commandPoints ?? 0;
  if (!seat || !field) return null;

  const hasOwn = field.seats.includes(seat.seat);
  const casters = frame.units.filter((unit) => (unit.seat === you || !hasOwn) && canTakeOrders(unit));
  const side = casters[0]?.side;
  if (side === undefined) return null;
  const casts = seat.arts
    .map((id) => ruleset.arts.get(id))
    .filter((art) => art.points <= points)
    .flatMap((art) => {
      const cover = { shape: 'ring', min: art.min, max: art.max, lobbed: !art.needsSight } as const;
      const valuer = isMeantForFriends(art.steps) ? worthOfFriend : worthOfFoe;
      const worthOf = (unit: UnitFrame) => valuer(unit, side);
      const targets = frame.units.filter((unit) => worthOf(unit) > 0);
      return targets.flatMap((target) => {
        const at = tileUnder(target);
        const caster = casters.find((unit) =>
          covers(field.layout.plateau, cover, tileUnder(unit), 'east', at),
        );
        const caught = targets.filter((unit) => isWithin(art, at, unit));
        const worth = caught.reduce((sum, unit) => sum + worthOf(unit), 0) / art.points;
        return caster ? [{ art: art.id, unit: caster.id, at, worth }] : [];
      });
    });
  const best = bestOf(casts, ({ worth }) => worth);
  const least = points === ruleset.battle.commandPoints.most ? WORTH_A_SPARE_POINT : WORTH_A_POINT;
  return best && best.worth >= least
    ? { type: 'orderArt', art: best.art, unit: best.unit, at: best.at }
    : null;
}

export function canTakeOrders({ piece, look, wreck, brownOut, statuses }: UnitFrame): boolean {
  const isHeld = statuses.includes('stun') || statuses.includes('freeze');
  return piece !== 0 && look.kind === 'machine' && !wreck && !brownOut && !isHeld;
}

function isMeantForFriends(steps: Step[]): boolean {
  return steps.some(
    ({ to, do: actions }) =>
      (typeof to === 'object' && to.who !== 'foes') ||
      actions.some((action) => 'steps' in action && isMeantForFriends(action.steps)),
  );
}

function worthOfFriend(unit: UnitFrame, ours: Side): number {
  return unit.side === ours && !unit.wreck ? (3 * (unit.maxHealth - unit.health)) / unit.maxHealth : 0;
}

function worthOfFoe({ side, look, wreck }: UnitFrame, ours: Side): number {
  if (side === ours || wreck) return 0;
  return look.kind === 'enemy' ? 1 : 3;
}

function tileUnder({ x, z }: UnitFrame): Tile {
  return { x: Math.round(x / TILE), z: Math.round(z / TILE) };
}

function isWithin({ radius }: Art, centre: Tile, unit: UnitFrame): boolean {
  const dx = unit.x / TILE - centre.x;
  const dz = unit.z / TILE - centre.z;
  return dx * dx + dz * dz <= radius * radius;
}
