/** What a player can ask for, by names that know no device. An adapter such as `keyboard.ts` dispatches them. */
import { FACINGS, type Facing } from '../../sim/board/tile.ts';
import type { BoundAction } from '../../sim/settings/keyBindings.ts';
import type { PadAction } from '../../sim/settings/padBindings.ts';

/** The player cannot rebind these. */
export type FixedAction =
  /** Abandons a drag, or the facing wheel. */
  | 'cancel'
  /** Takes back the first of a card's two taps. */
  | 'disarm'
  | 'back'
  | 'confirmFacing'
  /** Presses the tile under the tile cursor. */
  | 'pressTile'
  /** Takes the swap that the board offers. */
  | 'swap'
  | 'focusUp'
  | 'focusDown'
  | 'focusLeft'
  | 'focusRight';

/** `turn` turns a machine in the Workshop. */
export type Action = BoundAction | FixedAction | 'turn';

/** With those that only a gamepad has. `showCursor` puts the tile cursor where there is something to do. */
export type AnyAction =
  Action | PadAction | (typeof ORDER_ACTIONS)[number] | 'showCursor' | 'erase' | 'typeSpace';

/** A gamepad has no number keys, and gives a battle's orders by these. */
export const ORDER_ACTIONS = ['order1', 'order2', 'order3', 'order4'] as const;

export const CARD_ACTIONS = ['card1', 'card2', 'card3', 'card4', 'card5', 'card6', 'card7'] as const;

const CURSOR_ACTIONS: Record<Facing, Action> = {
  east: 'cursorRight',
  south: 'cursorDown',
  west: 'cursorLeft',
  north: 'cursorUp',
};

/** Each action that moves a cursor, with the way that it points. */
export const CURSOR_MOVES = FACINGS.map((facing) => ({ facing, action: CURSOR_ACTIONS[facing] }));
