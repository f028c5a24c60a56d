import type { IconBaseProps, IconType } from 'react-icons';

/** Draws an icon that was looked up. It is decoration: the text beside it carries the meaning. */
export function Icon({ of: Shape, ...rest }: IconBaseProps & { of: IconType }) {
  return <Shape aria-hidden {...rest} />;
}
