/** Layouts worth rehearsing: blockers stand on the routes, guns cover where the Rust is held, menders cover them. */
import { indexOf, squareAt } from '../../board/plateau.ts';
import { sameTile, stepsBetween } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { bestOf } from '../best.ts';
import type { Post } from '../bot.ts';
import type { Column } from './columns.ts';
import type { Machine, Stance, Stretch, Survey } from './survey.ts';

export interface Style {
  /** How many steps before the beacon the line is held. */
  line: number;
  /** How much a machine minds a neighbour. */
  spacing: number;
}

/** What a covered stretch is worth, by what the Rust does there. */
const HEAT = { halted: 20, queueing: 5, flying: 2.5, passing: 1 };
/** Each stretch of a column that is covered already makes another worth this much less. */
const SURFEIT = 0.08;
/** A gun on a route is run over ahead of the line, and behind it stops one more. */
const UNDERFOOT = { ahead: -8, behind: 1.5 };

const SHELTER_WORTH = 1.5;
const HARM_AVERSION = 1.5;

export function layOut({ seat, underfoot, machines }: Survey, style: Style): Post[] {
  const { plateau } = seat.layout;
  const posts: Post[] = [];
  /** For each column: how much blocking it has, and how many steps from the beacon it is first stopped. */
  const held = new Map<Column, { block: number; stepsLeft: number }>();
  const served = new Map<Column, number>();

  const heatOf = ({ column, stepsLeft, exposure }: Stretch) => {
    const doing = doingOf(column, stepsLeft, held.get(column)?.stepsLeft);
    return (column.share * exposure * HEAT[doing]) / (1 + SURFEIT * (served.get(column) ?? 0));
  };

  const scoreOf = ({ duty, kit }: Machine, { tile, covered, shelter }: Stance) => {
    const trodden = at(underfoot, indexOf(plateau, tile));
    const crowding = style.spacing * posts.filter((post) => stepsBetween(post.tile, tile) <= 1).length;
    const fire = covered.reduce((sum, stretch) => sum + heatOf(stretch), 0);
    if (duty === 'block' || duty === 'brawl') {
      const stopped = trodden.reduce((sum, { column, stepsLeft }) => {
        const stop = held.get(column);
        const wanted = stop ? stop.stepsLeft - 1 : Math.max(style.line, column.standoff);
        return sum + column.share / (2 + (stop?.block ?? 0)) / (1 + Math.abs(stepsLeft - wanted));
      }, 0);
      // The line gives way a step or two rather than be held on harmful ground.
      return (
        (100 * stopped) / (1 + HARM_AVERSION * Math.max(0, -shelter)) +
        (duty === 'brawl' ? 0.5 : 0.1) * fire -
        crowding
      );
    }
    const footing = trodden.reduce(
      (sum, { column, stepsLeft }) =>
        sum + column.share * UNDERFOOT[stepsLeft > (held.get(column)?.stepsLeft ?? 0) ? 'ahead' : 'behind'],
      squareAt(plateau, tile.x, tile.z) === 'perch' ? 0.5 : 0,
    );
    if (duty === 'shoot') return fire + footing - crowding;
    const reach = Math.max(1, ...kit.weapons.map((weapon) => weapon.range.max));
    const care = posts.reduce(
      (sum, post, index) => sum + (stepsBetween(post.tile, tile) <= reach ? 1 + 4 / (1 + index) : 0),
      0,
    );
    return care + footing - crowding - tile.x / 10;
  };

  for (const machine of machines) {
    const free = machine.stances.filter(({ tile }) => !posts.some((post) => sameTile(post.tile, tile)));
    const stance = bestOf(free, (each) => scoreOf(machine, each) + SHELTER_WORTH * each.shelter);
    if (!stance) continue;
    posts.push({ piece: machine.piece, tile: stance.tile, facing: stance.facing });
    for (const { column } of stance.covered) served.set(column, (served.get(column) ?? 0) + 1);
    if (machine.duty !== 'block' && machine.duty !== 'brawl') continue;
    for (const { column, stepsLeft } of at(underfoot, indexOf(plateau, stance.tile))) {
      const stop = held.get(column) ?? { block: 0, stepsLeft };
      held.set(column, {
        block: stop.block + machine.kit.base.block,
        stepsLeft: Math.max(stop.stepsLeft, stepsLeft),
      });
    }
  }
  return posts;
}

/** `stop` is where the column is first blocked, if it is. */
function doingOf({ standoff, locomotion }: Column, stepsLeft: number, stop?: number): keyof typeof HEAT {
  if (stepsLeft === standoff && (stop ?? 0) < standoff) return 'halted';
  if (stop !== undefined && stepsLeft >= stop && stepsLeft <= stop + 1) return 'queueing';
  return locomotion === 'flyer' ? 'flying' : 'passing';
}
