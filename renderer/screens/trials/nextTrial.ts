import { GOLD } from '../../../sim/api/trial.ts';

/** The first with no medal, or else the first short of gold. With `after`, it looks on from that one, and round. */
export function nextTrial(
  trials: readonly { id: string }[],
  medals: ReadonlyMap<string, number>,
  after?: string,
): string | undefined {
  const ids = trials.map(({ id }) => id);
  const place = after === undefined ? -1 : ids.indexOf(after);
  const others = [...ids.slice(place + 1), ...ids.slice(0, Math.max(0, place))];
  const firstBelow = (medal: number) => others.find((id) => (medals.get(id) ?? 0) < medal);
  return firstBelow(1) ?? firstBelow(GOLD);
}
