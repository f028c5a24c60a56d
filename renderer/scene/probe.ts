/** `window.board`: where things are on the screen, for browser tests and the console. It changes nothing. */
import { Vector3 } from 'three';
import type { Frame } from '../../sim/battle/view/frame.ts';
import { bodyOf } from './actors/actor.ts';
import { DIRECTIONS } from '../../sim/board/tile.ts';
import { project, projection } from './camera/projection.ts';
import { facingOnBoard } from './camera/turn.ts';
import { slotTile } from './board/arrangement.ts';
import type { BoardSource } from './board/source.ts';
import type { BoardRenderer } from './BoardRenderer.ts';
import { useInteraction } from '../store/interaction.ts';
import { topAt } from './world/heights.ts';

/** The middle of a tile can be hidden by a raised one in front of it. */
const CLEAR_OF_RAISED = 0.3;

export function exposeProbe({ store }: BoardSource, boardRenderer: BoardRenderer): void {
  const shown = () => store.getState().board;
  const tile = (x: number, z: number) => {
    const board = shown();
    if (!board) return undefined;
    const { plateau } = board.layout;
    const top = topAt(plateau, x, z);
    const front = DIRECTIONS[facingOnBoard(board, projection.size, 'south')];
    const back = topAt(plateau, x + front.x, z + front.z) > top ? CLEAR_OF_RAISED : 0;
    return project(x - front.x * back, top, z - front.z * back);
  };
  const board = {
    tile,
    bench(slot: number) {
      const bench = shown()?.bench;
      return bench && tile(slotTile(bench, slot).x, slotTile(bench, slot).z);
    },
    /** All that is drawn. `at` is the place to point at: the tile that it holds, or else its body. */
    actors: () =>
      boardRenderer.actors.map((actor) => {
        const { x, y, z } = bodyOf(actor, new Vector3());
        const at = actor.tile ? tile(actor.tile.x, actor.tile.z) : project(x, y, z);
        return structuredClone({
          subject: actor.subject,
          tile: actor.tile,
          at,
          look: actor.kit?.look,
          unit: actor.unit,
          collapse: actor.pose.wreck,
        });
      }),
    /** Where a point of the level ground is, whatever stands there. */
    ground: (x: number, z: number) => project(x, 0, z),
    /** How much of each edge of the window the HUD takes. */
    insets: () => ({ ...useInteraction.getState().insets }),
    /** The tile under the pointer or the tile cursor. */
    cursor: () => structuredClone(useInteraction.getState().hoveredTile),
    /** A part is much quicker to copy than the whole. */
    view: (partOf = (view: unknown) => view) => structuredClone(partOf(shown()?.view)),
    frame: () => structuredClone(shown()?.battle && boardRenderer.battle.frame),
    /** Hears every frame as it arrives, however few are drawn. Returns the function that stops it. */
    onFrame: (hear: (frame: Frame) => void) =>
      store.subscribe(
        ({ latest }, before) => latest && latest !== before.latest && hear(structuredClone(latest.frame)),
      ),
    /** What is marked as a danger, the gravest first. */
    threats: () => structuredClone(boardRenderer.threatMarks.shown),
    /** How many pixels of each standing machine the last frame showed. */
    async visibility() {
      const { measureVisibility } = await import('./actors/unitIds.ts');
      const machines = boardRenderer.actors.flatMap(({ unit, isPresent }, index) =>
        isPresent && unit?.look.kind === 'machine' && !unit.wreck
          ? [{ name: unit.look.id, id: index + 1 }]
          : [],
      );
      const ids = machines.map(({ id }) => id);
      const measured = measureVisibility(boardRenderer.parent ?? boardRenderer, boardRenderer.models, ids);
      return machines.map(({ name }, index) => ({ name, ...measured[index] }));
    },
    /** The camera and the pieces have arrived, so the places given here will hold. */
    isSettled: () => boardRenderer.isSettled,
  };
  Object.assign(window, { board });
}
