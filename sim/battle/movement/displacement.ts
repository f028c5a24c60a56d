/** Being moved all at once: pushes, pulls, jumps and leaps. */
import { isMelee } from '../../blueprint/kit.ts';
import { reachFrom } from '../../board/paths.ts';
import { squareAt } from '../../board/plateau.ts';
import { facingAlong, neighbour, sameTile, stepsBetween, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { claim, claimableBy, mayClaim } from './claims.ts';
import { centreOf, tileUnder } from './distance.ts';
import { routeAhead } from './marching.ts';
import type { Unit } from '../state.ts';
import { hasStatus } from '../statuses/statuses.ts';
import { canSee, coversUnit, distanceToGo, facingToward } from '../combat/targeting.ts';
import { doom, foesOf, notify, type Origin, type Tick } from '../tick.ts';
import { isBossOrWarden, isFlying, isPerched, isSkirmish } from '../units/units.ts';
import { COSTS, hasWorkLeft, spend } from '../work.ts';

function canBeMoved(unit: Unit): boolean {
  return !isBossOrWarden(unit) && !hasStatus(unit, 'pinned');
}

/** Force against weight, along the nearer axis. It stops at whatever is in the way; a walker falls where there is no ground. */
export function shove(tick: Tick, origin: Origin, unit: Unit, force: number, way: 'push' | 'pull'): void {
  if (!canBeMoved(unit) || unit.kit.locomotion === 'fixed' || isPerched(tick.plateau, unit)) return;
  const { holder, area, depth } = origin;
  const centre = area ?? holder;
  const sign = way === 'push' ? 1 : -1;
  const facing = facingAlong((unit.x - centre.x) * sign, (unit.z - centre.z) * sign, holder.facing);
  const centreTile = tileUnder(centre, holder.side);
  let tile = unit.tile;
  for (let left = tilesShoved(tick, unit, force); left > 0; left--) {
    const next = neighbour(tile, facing);
    const isPastCentre = stepsBetween(next, centreTile) > stepsBetween(tile, centreTile);
    if (way === 'pull' && (isPastCentre || (!area && sameTile(next, centreTile)))) break;
    const square = squareAt(tick.plateau, next.x, next.z);
    if (unit.kit.locomotion === 'walker' && (square === 'hole' || square === 'air')) {
      return fall(tick, unit, next, holder, depth);
    }
    if (!mayClaim(tick, unit, next, 'walk')) break;
    tile = next;
  }
  if (tile === unit.tile) return;
  claim(tick, { unit, tile, how: 'push', facing: unit.facing, depth });
  if (unit.side !== holder.side) notify(tick, holder, 'shove', unit, depth);
}

function tilesShoved({ ruleset }: Tick, unit: Unit, force: number): number {
  const percent = 100 + (hasStatus(unit, 'sliding') ? ruleset.battle.statuses.slidingPercent : 0);
  return Math.trunc((force * (percent / 100)) / Math.max(1, unit.kit.weight));
}

/** The fall is drawn toward the waypoint. A machine's wreck is left on the tile that it held. */
function fall(tick: Tick, unit: Unit, hole: Tile, by: Unit, depth: number): void {
  if (unit.doom) return;
  unit.waypoint = centreOf(hole);
  doom(tick, unit, 'fell', by.id, depth);
}

/** Beside a ground foe, its owner's own first, then the one that has come farthest. */
export function jump(tick: Tick, unit: Unit, depth: number): void {
  if (!unit.holdsTile || !canBeMoved(unit)) return;
  spend(tick, foesOf(tick, unit).length * COSTS.tile);
  for (const target of jumpTargetsOf(tick, unit)) {
    if (!hasWorkLeft(tick)) return;
    const tile = landingBy(tick, unit, target);
    if (tile)
      return claim(tick, { unit, tile, how: 'jump', facing: facingToward(unit, tile, target), depth });
  }
}

function jumpTargetsOf(tick: Tick, unit: Unit): Unit[] {
  return foesOf(tick, unit)
    .filter((foe) => !isFlying(foe) && !foe.doom && canSee(unit, foe, false))
    .map((foe) => ({ foe, isOwn: Number(foe.seat === unit.seat), toGo: distanceToGo(tick, foe) }))
    .toSorted((a, b) => b.isOwn - a.isOwn || a.toGo - b.toGo)
    .map(({ foe }) => foe);
}

function landingBy(tick: Tick, unit: Unit, target: Unit): Tile | undefined {
  const weapon = unit.kit.weapons[0];
  if (!weapon) return undefined;
  const { cover } = at(unit.stats.weapons, 0);
  const around = reachFrom(tick.plateau, target.tile, cover.max + target.kit.size - 1, unit.side, () => true);
  const inItsWay = isMelee(weapon) ? routeAhead(tick, target, 1) : [];
  const isLegal = claimableBy(tick, unit, 'land');
  return [...inItsWay, ...around.slice(1).map(({ x, z }) => ({ x, z }))].find(
    (tile) => isLegal(tile) && coversUnit(tick, cover, tile, facingToward(unit, tile, target), target),
  );
}

/** Straight ahead, over anything, to the farthest legal tile of its owner's board. The Rust skips along its route. */
export function leap(tick: Tick, unit: Unit, tiles: number, depth: number): void {
  if (!canBeMoved(unit)) return;
  const arrival = isSkirmish(tick.field) ? 'land' : 'deploy';
  const tile = unit.march
    ? routeAhead(tick, unit, tiles).at(-1)
    : lineAhead(unit, tiles).findLast((ahead) => mayClaim(tick, unit, ahead, arrival));
  if (tile) claim(tick, { unit, tile, how: 'jump', facing: unit.facing, depth });
}

function lineAhead(unit: Unit, tiles: number): Tile[] {
  const line: Tile[] = [];
  while (line.length < tiles) line.push(neighbour(line.at(-1) ?? unit.tile, unit.facing));
  return line;
}
