import type { Decline } from '../../api/teamwork.ts';
import type { Expedition, Seat } from '../state.ts';

/** Another seat that is still open. */
export function teammateOf({ seats }: Expedition, seat: Seat, index: number): Seat | undefined {
  return seats.find((other) => other.index === index && other !== seat && !other.closed);
}

/** A seat's later answer takes the place of its earlier one. */
export function declined<Request extends { declines: Decline[] }>(
  request: Request,
  decline: Decline,
): Request {
  return { ...request, declines: [...request.declines.filter(({ seat }) => seat !== decline.seat), decline] };
}
