/** What stands where, worked out once for each view. All tiles here are those of the field that is drawn. */
import type { Objective } from '../../../content/schema/rust.ts';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { sameTile, type Side, type Tile } from '../../../sim/board/tile.ts';
import { objectiveOf } from '../../../sim/expedition/objectives.ts';
import { routesOf, type Route } from '../../../sim/expedition/queries/routes.ts';
import { siteOf } from '../../../sim/expedition/route/sites.ts';
import { at } from '../../../sim/lookup.ts';
import { toTicks } from '../../../sim/measures.ts';
import type {
  BattleView,
  BoardSeat,
  BoardView,
  ExpeditionView,
  Piece,
  SeatView,
  Site,
} from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Interaction, Subject } from '../../store/interaction.ts';
import type { OverlayPlan } from '../paint/overlayLooks.ts';
import type { Platform } from '../world/platforms.ts';
import { benchOf, seatAreaOf, overflowOf, slotTile, toField, turned, type SeatArea } from './arrangement.ts';
import { arrangePacks, isGateUsed, packsOf, type PennedPack } from './pen.ts';
import { placePiece, placePack, type PlacedPiece } from './placedPiece.ts';

/** As much as it takes to draw the land and a battle on it, with no match around them. */
export interface ShownField {
  layout: Layout;
  biome: Biome;
  /** Of the land around the plateau. */
  seed: string;
  /** None during a battle, which has the screen to itself. */
  platforms: Platform[];
  openGates: Tile[];
  /** One of them that stays shut until this second of the battle. */
  lateGate?: { tile: Tile; second: number } | undefined;
  battle: { speed: number } | null;
}

export interface ShownBoard extends ShownField {
  view: BoardView;
  /** The seat that is watched, and its place on the field. */
  seat: BoardSeat;
  side: Side;
  seatArea: SeatArea;
  /** The battle, once its frames have begun to come. */
  battle: BattleView | null;
  /** The player may move the pieces that are shown. */
  canArrange: boolean;
  bench: Platform;
  /** Tiles that are marked whatever the player is doing. */
  ground: OverlayPlan['squares'];
  placedPieces: PlacedPiece[];
  packs: PennedPack[];
  /** Over the seat's own board. */
  routes: Route[];
  /** The seat's own gates, in their order. */
  gates: Tile[];
  /** This round's, where it has a tile on the field. */
  objective: (Objective & { tile: Tile }) | null;
  /** Between two acts, when the plateau is back in the land: where the team may go next. */
  nextSites: Site[] | null;
}

/** In tiles: room for a giant that stands in a gate. */
const APRON = 2;
/** A late gate opens this long before anything comes through it. */
const GATE_OPENING_SECONDS = 1;

/** `framed` is the field of the running battle whose frames have come, if any have. */
export function shownBoardOf(view: ExpeditionView, watching: number, framed: number | null): ShownBoard {
  const seat = view.seats[watching] ?? at(view.seats, 0);
  const layout = layoutShown(view, seat, framed);
  const battle = framed === null ? null : view.battle;
  // One who is on no board of a joint defence looks at the front, where the fight is.
  const seatArea = seatAreaOf(layout, seat.layout, seat.seat) ?? {
    west: layout.plateau.width - seat.layout.plateau.width,
    width: seat.layout.plateau.width,
    mirrored: false,
  };
  const gates = seat.layout.gates.map((gate) => toField(seatArea, gate));

  const bench = benchOf(layout, seatArea);
  const spills = seat.pieces.map(({ place }) => (place.on === 'overflow' ? place.slot + 1 : 0));
  const overflow = overflowOf(bench, Math.max(0, ...spills));
  const isPreparing = !view.battle && !view.route && !view.results;
  const { pens, packs } = arrangePacks(isPreparing ? packsOf(seat) : [], layout, seat.layout, seatArea);
  const objective = objectiveOf(shownRuleset(), view);

  return {
    view,
    seat,
    side: 0,
    seatArea,
    layout,
    biome: siteOf(view).biome,
    seed: siteOf(view).seed,
    battle,
    canArrange: view.phase === 'prep' && view.you === seat.seat,
    bench,
    platforms: isPreparing ? [bench, ...(overflow.width > 0 ? [overflow] : []), ...pens] : [],
    ground: [],
    placedPieces: [
      ...(battle ? [] : view.seats.flatMap((other) => deployed(layout, other))),
      ...(isPreparing ? benched(seat, { bench, overflow }) : []),
      ...packs.flatMap((pack) => placePack(seat.seat, pack)),
    ],
    packs,
    routes: isPreparing ? routesOf(shownRuleset(), seat) : [],
    gates,
    openGates: openGatesOf(view, seat, gates) ?? layout.gates,
    lateGate: lateGateOf(view, seat, gates),
    objective: objective && layout.objective ? { ...objective, tile: layout.objective } : null,
    nextSites: view.route?.sites ?? null,
  };
}

/** Null where all of a field's gates are open. A thief's way out is open too, though nobody comes in by it. */
function openGatesOf(
  { route, results, battle }: ExpeditionView,
  { wave }: SeatView,
  gates: Tile[],
): Tile[] | null {
  if (route || results) return [];
  if (wave.boss !== null || (battle && battle.kind !== 'wave')) return null;
  return gates.filter((_, index) => isGateUsed(wave, index));
}

function lateGateOf(
  { battle }: ExpeditionView,
  { wave: { lateGate } }: SeatView,
  gates: Tile[],
): ShownField['lateGate'] {
  if (!lateGate || (battle && battle.kind !== 'wave')) return undefined;
  return { tile: at(gates, lateGate.gate), second: lateGate.second };
}

/** The gates that are lit at a tick of the battle, or before it. */
export function gatesOpenAt({ openGates, lateGate }: ShownField, tick = 0): Tile[] {
  if (!lateGate || tick >= toTicks(lateGate.second - GATE_OPENING_SECONDS)) return openGates;
  return openGates.filter((gate) => !sameTile(gate, lateGate.tile));
}

function layoutShown(view: ExpeditionView, seat: SeatView, framed: number | null): Layout {
  const fields = view.results ? [] : (view.battle?.fields ?? view.comingFields ?? []);
  const index = framed ?? fields.findIndex(({ seats }) => seats.includes(seat.seat));
  const layout = fields[index]?.layout ?? seat.layout;
  return layout.zones.length === 1 ? withoutEmptyHalf(layout, seat.layout.plateau.width) : layout;
}

/** A lone player's boss field has another half, on which nothing happens. Only an apron behind the gates is shown. */
function withoutEmptyHalf(layout: Layout, homeWidth: number): Layout {
  const { id, rows, width } = layout.plateau;
  if (width <= homeWidth) return layout;
  return {
    ...layout,
    plateau: createPlateau(
      id,
      rows.map((row) => row.slice(0, homeWidth + APRON)),
    ),
  };
}

function deployed(field: Layout, { seat, layout, pieces }: SeatView): PlacedPiece[] {
  const seatArea = seatAreaOf(field, layout, seat);
  return pieces.flatMap((piece) =>
    seatArea && piece.place.on === 'board'
      ? [placePiece(seat, piece, toField(seatArea, piece.place.tile), turned(seatArea, piece.place.facing))]
      : [],
  );
}

function benched({ seat, pieces }: SeatView, rows: Record<'bench' | 'overflow', Platform>): PlacedPiece[] {
  return pieces.flatMap((piece) =>
    piece.place.on === 'board'
      ? []
      : [placePiece(seat, piece, slotTile(rows[piece.place.on], piece.place.slot), 'east')],
  );
}

export function isOnExpedition(seat: BoardSeat): seat is SeatView {
  return 'bonds' in seat;
}

/** One of the watched seat's pieces. */
export function placedPieceOf({ placedPieces, seat }: ShownBoard, piece: number): PlacedPiece | undefined {
  return placedPieces.find(
    ({ subject }) => subject.kind === 'piece' && subject.seat === seat.seat && subject.piece === piece,
  );
}

/** The watched seat's piece, if the subject is one. */
export function ownPiece({ seat }: ShownBoard, subject: Subject | null): Piece | undefined {
  if (subject?.kind !== 'piece' || subject.seat !== seat.seat) return undefined;
  return seat.pieces.find(({ id }) => id === subject.piece);
}

/** The pack under the pointer, or else those of the enemy that is selected or pointed at in a panel. */
export function packsLookedAt(
  { packs }: ShownBoard,
  { hoveredTile, hovered, selected }: Interaction,
): PennedPack[] {
  const pointedAt = packs.filter(({ tile }) => hoveredTile && sameTile(tile, hoveredTile));
  const subject = hovered ?? selected;
  if (pointedAt.length > 0 || subject?.kind !== 'penned') return pointedAt;
  return packs.filter(({ enemy }) => enemy === subject.enemy);
}
