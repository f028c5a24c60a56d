/** The one table of gamepad bindings. A button is named for its place on an Xbox pad. */
import { z } from 'zod';

/** In the order of the standard mapping. The D-pad and the sticks follow, and cannot be given away. */
export const PAD_BUTTONS = ['a', 'b', 'x', 'y', 'lb', 'rb', 'lt', 'rt', 'view', 'menu', 'ls', 'rs'] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** A pad alone could not play on without one of these, nor undo the binding. */
const ESSENTIAL = { accept: 'a', back: 'b', previousPanel: 'lb', nextPanel: 'rb', menu: 'menu' } as const;

/** Each of these has a control on screen as well, which the focus can reach. */
const SHORTCUTS = {
  proceed: 'y',
  reroll: 'x',
  sell: 'lt',
  upgrade: 'rt',
  freeze: 'ls',
  undo: 'view',
  resetView: 'rs',
  redo: 'none',
  bench: 'none',
  nextPart: 'none',
  lure: 'none',
  teamPlan: 'none',
  sendReserve: 'none',
  briefing: 'none',
  chat: 'none',
  director: 'none',
} as const;

export type PadAction = keyof typeof ESSENTIAL | keyof typeof SHORTCUTS;
export type PadBindings = Record<PadAction, PadButton | 'none'>;

export const DEFAULT_BUTTONS: PadBindings = { ...ESSENTIAL, ...SHORTCUTS };

export const PAD_ACTIONS = Object.keys(DEFAULT_BUTTONS) as PadAction[];

export const isEssential = (action: PadAction) => action in ESSENTIAL;

const bindingSchema = z.enum([...PAD_BUTTONS, 'none']);

export const buttonSchemaOf = (action: PadAction) =>
  isEssential(action) ? z.enum(PAD_BUTTONS) : bindingSchema;

export const buttonsSchema = z.partialRecord(z.enum(PAD_ACTIONS), bindingSchema);

/** The other action that has this button, if any. */
export function rivalForButton(
  bindings: PadBindings,
  action: PadAction,
  button: PadBindings[PadAction],
): PadAction | undefined {
  return PAD_ACTIONS.find((other) => other !== action && button !== 'none' && bindings[other] === button);
}

/** An action that loses its button gets the one that is set free. Null if an essential one would be left with none. */
export function withButton(
  bindings: PadBindings,
  action: PadAction,
  button: PadBindings[PadAction],
): PadBindings | null {
  const rival = rivalForButton(bindings, action, button);
  const changed = { ...bindings, ...(rival && { [rival]: bindings[action] }), [action]: button };
  return PAD_ACTIONS.some((each) => isEssential(each) && changed[each] === 'none') ? null : changed;
}
