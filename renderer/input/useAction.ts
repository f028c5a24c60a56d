import { useEffect, useEffectEvent } from 'react';
import type { AnyAction } from './actions.ts';
import { onAction, type ListenOptions } from './dispatcher.ts';

/** Listens for as long as the component is mounted and names an action. `when` must keep its identity. */
export function useAction(
  action: AnyAction | undefined,
  handler: () => void,
  { layer, when }: Pick<ListenOptions, 'layer' | 'when'> = {},
): void {
  const run = useEffectEvent(handler);
  useEffect(() => action && onAction(action, () => run(), { layer, when }), [action, layer, when]);
}
