/** Hands each action from a device's adapter to one listener. */
import type { AnyAction } from './actions.ts';

/** An `overlay` listener comes before everything else, dialogs included. A `screen` listener rests while one is open. */
type Layer = 'overlay' | 'screen';

export interface ListenOptions {
  layer?: Layer;
  /** It runs again and again while the control is held. Otherwise a held key could arm a card and confirm it. */
  repeats?: boolean;
  /** While this is false, the action goes to the next listener. */
  when?: () => boolean;
}

interface Listener extends ListenOptions {
  action: AnyAction;
  layer: Layer;
  run: () => void;
}

const LAYERS: Layer[] = ['overlay', 'screen'];

const listeners = new Set<Listener>();
const observers = new Set<() => void>();

/** The last to begin listening gets the action, so `back` undoes the most recent thing. Returns the function that stops. */
export function onAction(action: AnyAction, run: () => void, options: ListenOptions = {}): () => void {
  const listener = { ...options, action, run, layer: options.layer ?? 'screen' };
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Hears of every action that a listener takes, and takes none. */
export function onAnyAction(observer: () => void): () => void {
  observers.add(observer);
  return () => void observers.delete(observer);
}

interface DispatchOptions {
  isRepeat?: boolean;
  /** The player pressed nothing, so those who wait for any action do not hear of it. */
  isAutomatic?: boolean;
  /** For a device whose presses may go to the focused control between the two layers. */
  layers?: Layer[];
}

/** One press may stand for several actions. The first that has a listener is taken, and returned. */
export function dispatch(
  actions: readonly AnyAction[],
  { isRepeat = false, isAutomatic = false, layers = LAYERS }: DispatchOptions = {},
): AnyAction | null {
  const listener = listenerOf(actions, layers);
  if (!listener) return null;
  if (!isAutomatic) observers.forEach((observer) => observer());
  if (listener.repeats || !isRepeat) listener.run();
  return listener.action;
}

export function isListenedFor(actions: readonly AnyAction[]): boolean {
  return listenerOf(actions, LAYERS) !== undefined;
}

function listenerOf(actions: readonly AnyAction[], layers: Layer[]): Listener | undefined {
  const newestFirst = [...listeners].toReversed();
  return layers
    .filter((layer) => layer === 'overlay' || !isDialogOpen())
    .flatMap((layer) =>
      actions.flatMap((action) =>
        newestFirst.filter((each) => each.layer === layer && each.action === action),
      ),
    )
    .find(({ when }) => when?.() ?? true);
}

function isDialogOpen(): boolean {
  return document.querySelector('[role="dialog"]') !== null;
}
