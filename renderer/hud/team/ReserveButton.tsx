import type { Piece } from '../../../sim/api/expeditionView.ts';
import { Button } from '../../kit/Button.tsx';
import { useMatch } from '../../store/match.ts';
import { teamText } from '../../text/teamwork.ts';
import { sends } from '../act.ts';
import { TEAM_ICONS } from './icons.ts';
import { openPlan, placeReserve } from './planStore.ts';
import { ownSeatOf, teammatesOf, teamworkOf } from '../../store/teamwork.ts';

/** On the sheet of one of the player's machines. */
export function ReserveButton({ piece }: { piece: Piece }) {
  const view = useMatch((state) => state.view);
  if (!view || !teamworkOf(view).reserve || piece.kind !== 'unit' || piece.place.on !== 'board') return null;
  const isReserve = ownSeatOf(view)?.reserve?.piece === piece.id;
  const [first, second] = teammatesOf(view);
  const begin = () => (first && !second ? placeReserve(piece.id, first.seat) : openPlan('reserve', piece.id));
  return (
    <Button
      size="small"
      icon={TEAM_ICONS.reserve}
      aria-pressed={isReserve}
      aria-label={teamText(isReserve ? 'reserve.clear' : 'reserve.name')}
      help={teamText('reserve.rule')}
      onClick={isReserve ? sends({ type: 'clearReserve' }) : begin}
    >
      {teamText('reserve.brief')}
    </Button>
  );
}
