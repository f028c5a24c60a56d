import { useEffect, useEffectEvent } from 'react';
import type { Action } from './actions.ts';
import { onAction, type ListenOptions } from './dispatcher.ts';

/** Listens for as long as the component is mounted and names an action. */
export function useAction(
  action: Action | undefined,
  handler: () => void,
  { layer }: Pick<ListenOptions, 'layer'> = {},
): void {
  const run = useEffectEvent(handler);
  useEffect(() => action && onAction(action, () => run(), { layer }), [action, layer]);
}
