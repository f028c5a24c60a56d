import { formatChange } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';

/** What a previewed part would add to a figure that is neither better nor worse for it. */
export function Change({ by }: { by: number }) {
  return by !== 0 && <small>{ui('sheet.difference', { change: formatChange(by) })}</small>;
}
