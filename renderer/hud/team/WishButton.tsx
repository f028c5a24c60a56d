import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { sameWare, type Ware } from '../../../sim/api/ware.ts';
import { canBeWishedFor } from '../../../sim/expedition/team/wishes.ts';
import { Button } from '../../kit/Button.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { useMatch } from '../../store/match.ts';
import { nameOf } from '../../text/describe/index.ts';
import { teamText } from '../../text/teamwork.ts';
import { sends } from '../act.ts';
import { TEAM_ICONS } from './icons.ts';
import { ownSeatOf, teamworkOf } from '../../store/teamwork.ts';

export function canWishFor(view: ExpeditionView | null, ware: Ware): boolean {
  return view !== null && teamworkOf(view).wish && canBeWishedFor(shownRuleset(), ware);
}

interface WishButtonProps {
  ware: Ware;
  /** What it shows beside its icon. */
  label?: 'ask' | 'name' | 'none';
}

/** Asks the team for a machine, an item or a part, or stops asking. Outside a team it is not there. */
export function WishButton({ ware: { kind, of }, label = 'ask' }: WishButtonProps) {
  const ware = { kind, of };
  const canWish = useMatch(({ view }) => canWishFor(view, ware));
  const isWanted = useMatch(({ view }) =>
    Boolean(view && ownSeatOf(view)?.wishes.some((wish) => sameWare(wish, ware))),
  );
  if (!canWish) return null;
  const name = nameOf(kind, of);
  return (
    <Button
      size="small"
      icon={TEAM_ICONS.wish}
      aria-pressed={isWanted}
      aria-label={teamText('wish.askFor', { ware: name })}
      help={teamText('wish.askHelp')}
      onClick={sends({ type: 'wish', ware, wanted: !isWanted })}
    >
      {{ ask: teamText(isWanted ? 'wish.asked' : 'wish.ask'), name, none: undefined }[label]}
    </Button>
  );
}
