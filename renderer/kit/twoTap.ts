/** Nothing that spends or commits happens on one press: the first arms a card, and the second sends it. */

export interface TwoTap {
  armed: string | null;
  /** The card whose command awaits its answer. Nothing else is sent meanwhile. */
  sent: string | null;
}

export type TwoTapEvent =
  | { type: 'tap'; card: string }
  | { type: 'confirm' }
  | { type: 'answered' }
  /** Someone else got the card, or it left the shop. */
  | { type: 'withdrawn'; card: string }
  | { type: 'escape' | 'pressOutside' | 'turnPassed' };

export const AT_REST: TwoTap = { armed: null, sent: null };

/** A command is due whenever `sent` goes from null to a card. */
export function nextTwoTap(state: TwoTap, event: TwoTapEvent): TwoTap {
  switch (event.type) {
    case 'tap':
      return event.card === state.armed ? confirm(state) : { ...state, armed: event.card };
    case 'confirm':
      return confirm(state);
    case 'answered':
      return { ...state, sent: null };
    case 'withdrawn':
      return event.card === state.armed ? { ...state, armed: null } : state;
    case 'escape':
    case 'pressOutside':
    case 'turnPassed':
      return { ...state, armed: null };
  }
}

function confirm(state: TwoTap): TwoTap {
  return state.armed === null || state.sent !== null ? state : { armed: null, sent: state.armed };
}
