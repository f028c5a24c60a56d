/** The one table of key bindings. A key is written as settings.ini has it: `r`, `ctrl+z`, `space`, `up`, `f3`. */
import { z } from 'zod';

export const DEFAULT_KEYS = {
  card1: '1',
  card2: '2',
  card3: '3',
  card4: '4',
  card5: '5',
  card6: '6',
  card7: '7',
  reroll: 'r',
  freeze: 'f',
  upgrade: 'd',
  lure: 'l',
  teamPlan: 'w',
  sendReserve: 's',
  nextPart: 'p',
  sell: 'x',
  bench: 'q',
  proceed: 'space',
  undo: 'ctrl+z',
  redo: 'ctrl+y',
  remove: 'delete',
  briefing: 'b',
  chat: 't',
  director: 'c',
  debug: 'f3',
  cursorUp: 'up',
  cursorDown: 'down',
  cursorLeft: 'left',
  cursorRight: 'right',
  zoomIn: '+',
  zoomOut: '-',
  orbitLeft: '[',
  orbitRight: ']',
  resetView: 'home',
};

export type BoundAction = keyof typeof DEFAULT_KEYS;
export type Bindings = Record<BoundAction, string>;

export const BOUND_ACTIONS = Object.keys(DEFAULT_KEYS) as BoundAction[];

/** Esc, Enter and Tab are not among them: they work the menus, and so cannot be given away. */
const BINDABLE =
  /^(ctrl\+)?(\S|space|up|down|left|right|home|end|pageup|pagedown|insert|delete|backspace|f[1-9]|f1[0-2])$/u;

/** `=` is where `+` is found without Shift. */
const SPELLINGS = new Map([
  [' ', 'space'],
  ['=', '+'],
  ['del', 'delete'],
]);

/** From a `KeyboardEvent.key`, or the name that a person would type. */
export function keyName(key: string, withCtrl: boolean): string {
  const name = key.toLowerCase().replace(/^arrow/, '');
  return (withCtrl ? 'ctrl+' : '') + (SPELLINGS.get(name) ?? name);
}

const CTRL = /^(ctrl|control|cmd)\s*\+\s*(?=.)/i;

export const keySchema = z
  .string()
  .overwrite((text) => keyName(text.replace(CTRL, ''), CTRL.test(text)))
  .regex(BINDABLE);

/** The other action that has this key, if any. */
export function rivalFor(bindings: Bindings, action: BoundAction, key: string): BoundAction | undefined {
  return BOUND_ACTIONS.find((other) => other !== action && bindings[other] === key);
}

/** Stored settings may be older than these actions, and may have given their keys to others. */
const LATER_ACTIONS: BoundAction[] = ['lure', 'teamPlan', 'sendReserve', 'nextPart', 'card7'];

/** Such an action then gets the first of these that is free. There are more of them than actions. */
const SPARE_KEYS = [
  ...'lkjhgmnvuiopyeawsz7890'.split(''),
  ...Array.from({ length: 12 }, (_, n) => `f${n + 1}`),
];

/** The stored keys over the defaults. */
export function bindingsOf(stored: Partial<Bindings> = {}): Bindings {
  const bindings = { ...DEFAULT_KEYS, ...stored };
  for (const action of LATER_ACTIONS.filter((each) => stored[each] === undefined)) {
    const free = [DEFAULT_KEYS[action], ...SPARE_KEYS].find((key) => !rivalFor(bindings, action, key));
    bindings[action] = free ?? DEFAULT_KEYS[action];
  }
  return bindings;
}

/** An action that loses its key gets the one that is set free, so none is ever left without. */
export function rebound(bindings: Bindings, action: BoundAction, key: string): Bindings {
  const rival = rivalFor(bindings, action, key);
  return { ...bindings, ...(rival && { [rival]: bindings[action] }), [action]: key };
}
