import { memo, type ReactNode } from 'react';
import { usePad } from '../input/pad.ts';
import { useNamedIcons } from './namedIconStore.ts';

/**
 * React's `memo`, for what a new view mostly leaves as it was. Wording and named icons are looked up while drawing
 * and are no props, so it is also drawn again when they change.
 */
export function memoised<Props extends object>(Component: (props: Props) => ReactNode) {
  return memo(function Memoised(props: Props) {
    usePad((pad) => pad.isInUse);
    useNamedIcons(({ icons }) => icons);
    return <Component {...props} />;
  });
}
