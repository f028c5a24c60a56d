/** Layouts worth rehearsing: blockers stand on the routes, guns cover where the Rust is held, menders cover them. */
import { isRanged, type Kit } from '../../blueprint/kit.ts';
import { indexOf, squareAt, tilesOf } from '../../board/plateau.ts';
import { covers } from '../../board/range.ts';
import { facingsFor, sameTile, stepsBetween, type Facing, type Tile } from '../../board/tile.ts';
import { standingTiles } from '../../expedition/queries/deployment.ts';
import { canHit, coversOf } from '../../expedition/queries/facing.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import { routesOf, type Route } from '../../expedition/queries/routes.ts';
import { at } from '../../lookup.ts';
import type { PieceOf, SeatView } from '../../protocol/view.ts';
import { bestOf } from '../best.ts';
import type { Post } from '../bot.ts';

export interface Style {
  /** How many steps before the beacon the line is held. */
  line: number;
  /** How much a machine minds a neighbour. */
  spacing: number;
}

/** A way for a machine to stand, with the stretches of route that it would then cover. */
interface Stance {
  tile: Tile;
  facing: Facing;
  covered: Stretch[];
}

/** One tile of one route. */
interface Stretch {
  tile: Tile;
  route: Route;
  stepsLeft: number;
}

interface Machine {
  piece: number;
  kit: Kit;
  duty: (typeof DUTIES)[number];
  stances: Stance[];
}

/** In the order in which they are placed. */
const DUTIES = ['block', 'brawl', 'shoot', 'mend'] as const;

/** What all of a round's layouts share. */
export interface Survey {
  seat: SeatView;
  stretches: Stretch[];
  machines: Machine[];
}

export function* survey(seat: SeatView): Generator<void, Survey> {
  const stretches = routesOf(seat).flatMap((route) => {
    // The boss is the fight, however many come with it.
    const weighted = route.boss ? { ...route, locomotion: 'walker' as const, enemies: 30 } : route;
    return route.tiles.map((tile, index) => ({
      tile,
      route: weighted,
      stepsLeft: route.tiles.length - 1 - index,
    }));
  });
  const machines: Machine[] = [];
  for (const piece of seat.pieces) {
    if (piece.kind === 'item' || piece.place.on !== 'board') continue;
    machines.push(machineOf(seat, piece, stretches));
    yield;
  }
  const order = (machine: Machine) => DUTIES.indexOf(machine.duty) * 1e6 - machine.kit.base.health;
  return { seat, stretches, machines: machines.toSorted((a, b) => order(a) - order(b)) };
}

function machineOf({ layout }: SeatView, piece: PieceOf<'unit' | 'summon'>, stretches: Stretch[]): Machine {
  const kit = kitOfPiece(piece);
  const guns = coversOf(kit).map((cover, index) => ({
    cover,
    targets: stretches.filter(({ route }) => canHit(at(kit.weapons, index), route)),
  }));
  const turns = guns.some(({ cover }) => cover.shape !== 'ring' && cover.shape !== 'field');
  const stances = standingTiles(layout, piece).flatMap((tile) =>
    (turns ? facingsFor(0) : (['east'] as const)).map((facing) => ({
      tile,
      facing,
      covered: guns.flatMap(({ cover, targets }) =>
        targets.filter((stretch) => covers(layout.plateau, cover, tile, facing, stretch.tile)),
      ),
    })),
  );
  return {
    piece: piece.id,
    kit,
    duty: dutyOf(
      kit,
      guns.some(({ targets }) => targets.length > 0),
    ),
    stances,
  };
}

function dutyOf(kit: Kit, hasTargets: boolean): Machine['duty'] {
  if (kit.base.block >= 2) return 'block';
  if (!isRanged(kit) && kit.base.block > 0) return 'brawl';
  return hasTargets ? 'shoot' : 'mend';
}

export function layOut({ seat, stretches, machines }: Survey, style: Style): Post[] {
  const { plateau } = seat.layout;
  const onFoot = stretches.filter(({ route }) => route.locomotion !== 'flyer');
  const heads = new Map(stretches.map(({ route }) => [route, route.enemies]));
  const total = [...heads.values()].reduce((sum, count) => sum + count, 0);
  const posts: Post[] = [];
  /** For each route: how much blocking it has, and how many steps from the beacon it is first stopped. */
  const held = new Map<Route, { block: number; stepsLeft: number }>();

  const heatOf = ({ route, stepsLeft }: Stretch) => {
    const stop = held.get(route)?.stepsLeft;
    const isQueue = stop !== undefined && stepsLeft >= stop && stepsLeft <= stop + 1;
    return (route.enemies / total) * (isQueue ? 5 : route.locomotion === 'flyer' ? 1.5 : 1);
  };
  const underfoot = tilesOf(plateau).map((tile) => onFoot.filter((stretch) => sameTile(stretch.tile, tile)));

  const scoreOf = ({ duty, kit }: Machine, { tile, covered }: Stance) => {
    const trodden = at(underfoot, indexOf(plateau, tile));
    const crowding = style.spacing * posts.filter((post) => stepsBetween(post.tile, tile) <= 1).length;
    const fire = covered.reduce((sum, stretch) => sum + heatOf(stretch), 0);
    if (duty === 'block' || duty === 'brawl') {
      const stopped = trodden.reduce((sum, { route, stepsLeft }) => {
        const stop = held.get(route);
        const wanted = stop ? stop.stepsLeft - 1 : style.line;
        return sum + route.enemies / total / (2 + (stop?.block ?? 0)) / (1 + Math.abs(stepsLeft - wanted));
      }, 0);
      return 100 * stopped + (duty === 'brawl' ? 0.5 : 0.1) * fire - crowding;
    }
    const exposure = trodden.reduce(
      (sum, { route, stepsLeft }) =>
        sum + (route.enemies / total) * (stepsLeft > (held.get(route)?.stepsLeft ?? 0) ? 8 : 1),
      0,
    );
    const perch = squareAt(plateau, tile.x, tile.z) === 'perch' ? 0.5 : 0;
    if (duty === 'shoot') return fire + perch - exposure - crowding;
    const reach = Math.max(1, ...kit.weapons.map((weapon) => weapon.range.max));
    const care = posts.reduce(
      (sum, post, index) => sum + (stepsBetween(post.tile, tile) <= reach ? 1 + 4 / (1 + index) : 0),
      0,
    );
    return care + perch - exposure - crowding - tile.x / 10;
  };

  for (const machine of machines) {
    const free = machine.stances.filter(({ tile }) => !posts.some((post) => sameTile(post.tile, tile)));
    const stance = bestOf(free, (each) => scoreOf(machine, each));
    if (!stance) continue;
    posts.push({ piece: machine.piece, tile: stance.tile, facing: stance.facing });
    if (machine.duty !== 'block' && machine.duty !== 'brawl') continue;
    for (const { route, stepsLeft } of at(underfoot, indexOf(plateau, stance.tile))) {
      const stop = held.get(route) ?? { block: 0, stepsLeft };
      held.set(route, {
        block: stop.block + machine.kit.base.block,
        stepsLeft: Math.max(stop.stepsLeft, stepsLeft),
      });
    }
  }
  return posts;
}
