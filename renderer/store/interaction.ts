/** What the player is in the middle of. The scene and the HUD share it; none of it reaches the match. */
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { Facing, Tile } from '../../sim/board/tile.ts';
import { readOnly } from './readOnly.ts';

/** A piece keeps its id from prep into battle. Enemies and loose summons have only an id on their field. */
export type Subject =
  | { kind: 'piece'; seat: number; piece: number }
  | { kind: 'fighter'; unit: number }
  | { kind: 'penned'; seat: number; enemy: string };

export type Gesture =
  | { kind: 'none' }
  | { kind: 'dragging'; piece: number }
  /** A part from the rack is in hand. `chosen` is where it goes once the player confirms. */
  | { kind: 'refitting'; part: number; isDragged: boolean; chosen: { unit: number; slot: number } | null }
  /** The facing wheel is open on a tile of the field that is drawn. */
  | { kind: 'facing'; piece: number; tile: Tile; facing: Facing; wasDragged: boolean }
  /** A full unit was given a third item, and the HUD asks which to replace. */
  | { kind: 'replacing'; item: number; unit: number }
  | { kind: 'reshaping' }
  /** The player's machine needs a tile on that teammate's board, and then a facing. */
  | { kind: 'reserving'; piece: number; seat: number }
  | { kind: 'facingReserve'; piece: number; seat: number; tile: Tile; facing: Facing }
  /** The next press points the team at something. */
  | { kind: 'pinging' }
  /** An order first needs a machine (`unit` is null until one is picked), then a tile. */
  | { kind: 'ordering'; art: string | null; unit: number | null };

export type GestureOf<Kind extends Gesture['kind']> = Extract<Gesture, { kind: Kind }>;

/** Pixels at each edge of the window that the HUD covers. The camera frames the board in the rest. */
export interface Insets {
  top: number;
  right: number;
  bottom: number;
  left: number;
}

export interface Interaction {
  selected: Subject | null;
  hovered: Subject | null;
  hoveredTile: Tile | null;
  gesture: Gesture;
  insets: Insets;
}

const store = create<Interaction>(() => ({
  selected: null,
  hovered: null,
  hoveredTile: null,
  gesture: { kind: 'none' },
  insets: { top: 0, right: 0, bottom: 0, left: 0 },
}));

export const useInteraction = readOnly(store);

export function isSameSubject(a: Subject | null, b: Subject | null): boolean {
  return shallow(a, b);
}

export function select(subject: Subject | null): void {
  if (!isSameSubject(subject, store.getState().selected)) store.setState({ selected: subject });
}

/** For the board, where the player points at a tile and at whatever stands on it. */
export function hover({ tile, subject }: { tile: Tile | null; subject: Subject | null }): void {
  const { hovered, hoveredTile } = store.getState();
  if (!isSameSubject(hovered, subject) || !shallow(hoveredTile, tile))
    store.setState({ hovered: subject, hoveredTile: tile });
}

/** For a list in the HUD. The tile cursor stays where it is. */
export function hoverSubject(subject: Subject | null): void {
  store.setState({ hovered: subject });
}

/** The id of the piece or the loose part that is being dragged. */
export function draggedBy(gesture: Gesture): number | null {
  if (gesture.kind === 'refitting' && gesture.isDragged) return gesture.part;
  return gesture.kind === 'dragging' ? gesture.piece : null;
}

/** Something is being put on a tile, so a phone gives the board all its room. */
export function isAimingAtBoard({ kind }: Gesture): boolean {
  return ['dragging', 'refitting', 'facing', 'reshaping', 'reserving', 'facingReserve'].includes(kind);
}

export function startGesture(gesture: Gesture): void {
  store.setState({ gesture });
}

export function endGesture(): void {
  startGesture({ kind: 'none' });
}

export function setInsets(insets: Insets): void {
  if (!shallow(insets, store.getState().insets)) store.setState({ insets });
}
