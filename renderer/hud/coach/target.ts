import type { Tile } from '../../../sim/board/tile.ts';
import type { Offer } from '../../../sim/api/expeditionView.ts';

/** What a lesson or a hint points at. */
export type Target =
  | { on: 'board'; tile: Tile }
  | { on: 'bench'; slot: number }
  | { on: 'card'; offer: Offer }
  | { on: 'order'; art: string }
  /** An element of the HUD, by its `data-control`. */
  | {
      on: 'control';
      control:
        | 'ready'
        | 'bonds'
        | 'sheet'
        | 'closeSheet'
        | 'skip'
        | 'shopControls'
        | 'warden'
        | 'objective'
        | 'forecast'
        | 'lure'
        | 'rack'
        | 'teamPlan';
    };
