/** What the team's state means for this player, in a line. */
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { onlyCasts } from '../../store/subjects.ts';
import { formatList } from '../../text/numbers.ts';
import { teamText } from '../../text/teamwork.ts';
import { together } from '../../text/together.ts';
import { ownSeatOf } from '../../store/teamwork.ts';

const namesOf = (seats: SeatView[]) => formatList(seats.map(({ name }) => name));

export function jointDefenceLine(view: ExpeditionView): string | null {
  const { battle, seats, you } = view;
  if (battle?.kind !== 'jointDefence') return null;
  const helpers = seats.filter(({ seat }) => battle.fields.some((field) => field.seats.includes(seat)));
  const others = helpers.filter(({ seat }) => seat !== you);
  if (onlyCasts(view) && ownSeatOf(view)?.arts.length)
    return teamText('casting', { names: namesOf(helpers), count: helpers.length });
  if (others.length === helpers.length)
    return together('lines.helped', { names: namesOf(helpers), count: helpers.length });
  return together(others.length > 0 ? 'lines.helpingWith' : 'lines.helping', { name: namesOf(others) });
}

export function waitingLine({ phase, seats, you }: ExpeditionView): string | null {
  const unready = seats.filter(({ ready, closed }) => !ready && !closed);
  const isWaiting = phase === 'prep' && !unready.some(({ seat }) => seat === you);
  return isWaiting && unready.length > 0 ? together('lines.waiting', { names: namesOf(unready) }) : null;
}

/** What to know before the coming battle: the pair field, or playing on at 0 life. */
export function comingBattleLine(view: ExpeditionView): string | null {
  const open = view.seats.filter(({ closed }) => !closed);
  const own = open.find(({ seat }) => seat === view.you);
  if (!own || open.length === 1) return null;
  if (view.coming !== 'wave') {
    const field = view.comingFields?.find(({ seats }) => seats.includes(own.seat));
    const partner = open.find((seat) => seat !== own && field?.seats.includes(seat.seat));
    return partner ? together('lines.paired', { name: partner.name }) : together('lines.unpaired');
  }
  const healthiest = open.reduce((best, seat) => (seat.life > best.life ? seat : best));
  return own.life === 0 ? together('lines.out', { name: healthiest.name }) : null;
}
