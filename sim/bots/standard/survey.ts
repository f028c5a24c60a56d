/** What all of a round's layouts share: where the Rust will pass, and what each machine would cover from where. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { isRanged, type Kit } from '../../blueprint/kit.ts';
import { indexOf, tilesOf } from '../../board/plateau.ts';
import { covers } from '../../board/range.ts';
import { facingsFor, type Facing, type Tile } from '../../board/tile.ts';
import { standingTiles } from '../../expedition/queries/deployment.ts';
import { canHit, coversOf } from '../../expedition/queries/facing.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import { at } from '../../lookup.ts';
import type { PieceOf, SeatView } from '../../api/expeditionView.ts';
import { columnsOf, type Column } from './columns.ts';
import { delayAt, shelterAt } from './footing.ts';

/** One tile of one column's way. */
export interface Stretch {
  tile: Tile;
  column: Column;
  stepsLeft: number;
  /** What its terrain makes a shot at it worth: more where the Rust is slowed, less where it is sheltered. */
  exposure: number;
}

/** A way for a machine to stand, with the stretches that it would then cover. */
export interface Stance {
  tile: Tile;
  facing: Facing;
  covered: Stretch[];
  shelter: number;
}

export interface Machine {
  piece: number;
  kit: Kit;
  duty: (typeof DUTIES)[number];
  stances: Stance[];
}

/** In the order in which they are placed. */
const DUTIES = ['block', 'brawl', 'shoot', 'mend'] as const;

export interface Survey {
  seat: SeatView;
  /** By tile index: the stretches on it that a machine could block. */
  underfoot: Stretch[][];
  machines: Machine[];
}

export function* survey(ruleset: Ruleset, seat: SeatView): Generator<void, Survey> {
  const { plateau } = seat.layout;
  const exposureAt = (tile: Tile) =>
    delayAt(ruleset, plateau, tile) / (1 + Math.max(0, shelterAt(ruleset, plateau, tile)) / 2);
  const stretches = columnsOf(ruleset, seat).flatMap((column) =>
    column.tiles
      .map((tile, index) => ({
        tile,
        column,
        stepsLeft: column.tiles.length - 1 - index,
        exposure: column.locomotion === 'flyer' ? 1 : exposureAt(tile),
      }))
      .filter(({ stepsLeft }) => stepsLeft >= column.standoff),
  );
  const underfoot = tilesOf(plateau).map((): Stretch[] => []);
  for (const stretch of stretches)
    if (stretch.column.locomotion !== 'flyer') at(underfoot, indexOf(plateau, stretch.tile)).push(stretch);

  const machines: Machine[] = [];
  for (const piece of seat.pieces) {
    if (piece.kind === 'item' || piece.place.on !== 'board') continue;
    machines.push(machineOf(ruleset, seat, piece, stretches));
    yield;
  }
  const order = (machine: Machine) => DUTIES.indexOf(machine.duty) * 1e6 - machine.kit.base.health;
  return { seat, underfoot, machines: machines.toSorted((a, b) => order(a) - order(b)) };
}

function machineOf(
  ruleset: Ruleset,
  { layout }: SeatView,
  piece: PieceOf<'unit' | 'summon'>,
  stretches: Stretch[],
): Machine {
  const kit = kitOfPiece(ruleset, piece);
  const guns = coversOf(ruleset, kit).map((cover, index) => ({
    cover,
    targets: stretches.filter(({ column }) => canHit(at(kit.weapons, index), column)),
  }));
  const turns = guns.some(({ cover }) => cover.shape !== 'ring' && cover.shape !== 'field');
  const stances: Stance[] = [];
  for (const tile of standingTiles(ruleset, layout, piece)) {
    const shelter = kit.locomotion === 'flyer' ? 0 : shelterAt(ruleset, layout.plateau, tile);
    for (const facing of turns ? facingsFor(0) : (['east'] as const)) {
      const covered: Stretch[] = [];
      for (const { cover, targets } of guns)
        for (const target of targets)
          if (covers(layout.plateau, cover, tile, facing, target.tile)) covered.push(target);
      stances.push({ tile, facing, covered, shelter });
    }
  }
  const hasTargets = guns.some(({ targets }) => targets.length > 0);
  return { piece: piece.id, kit, duty: dutyOf(kit, hasTargets), stances };
}

function dutyOf(kit: Kit, hasTargets: boolean): Machine['duty'] {
  if (kit.base.block >= 2) return 'block';
  if (!isRanged(kit) && kit.base.block > 0) return 'brawl';
  return hasTargets ? 'shoot' : 'mend';
}
