import { useRef, useState } from 'react';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import type { Tool } from '../../../sim/drawing/edits.ts';

export interface Stroke {
  tool: Tool;
  path: Tile[];
}

/** The press or the drag that is under way, by pointer or by keyboard. Each is one step of undo. */
export function useStroke(onEnd: (stroke: Stroke) => void) {
  const [stroke, setStroke] = useState<Stroke | null>(null);
  // Several events may come between two renders.
  const latest = useRef(stroke);
  const set = (next: Stroke | null) => setStroke((latest.current = next));
  return {
    stroke,
    /** It does nothing while one is under way. */
    begin: (tool: Tool, tile: Tile) => {
      if (!latest.current) set({ tool, path: [tile] });
    },
    extend: (tile: Tile) => {
      const { current } = latest;
      const last = current?.path.at(-1);
      if (current && last && !sameTile(last, tile)) set({ ...current, path: [...current.path, tile] });
    },
    end: () => {
      if (latest.current) onEnd(latest.current);
      set(null);
    },
  };
}

export type Stroking = ReturnType<typeof useStroke>;
