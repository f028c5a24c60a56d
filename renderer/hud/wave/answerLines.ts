import { WARE_KINDS, type Ware } from '../../../sim/api/ware.ts';
import { nameOf } from '../../text/describe/index.ts';
import { formatList } from '../../text/numbers.ts';
import { waveText } from '../../text/wave.ts';

/** Each name once. Past `most`, the rest are only counted. */
export function listOfWares(wares: Ware[], most = Infinity): string {
  const names = [...new Set(wares.map(({ kind, of }) => nameOf(kind, of)))];
  const count = names.length - most;
  return formatList(count > 1 ? [...names.slice(0, most), waveText('answers.more', { count })] : names);
}

/** A line for each kind that is among them. */
export function answerLines(wares: Ware[], most?: number): string[] {
  return WARE_KINDS.flatMap((kind) => {
    const ofKind = wares.filter((ware) => ware.kind === kind);
    return ofKind.length > 0 ? waveText(`answers.${kind}`, { wares: listOfWares(ofKind, most) }) : [];
  });
}
