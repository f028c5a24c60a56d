import type { Offer, SeatView } from '../../../sim/api/expeditionView.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { ui } from '../../text/ui.ts';
import { act } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { OfferRow } from './OfferRow.tsx';
import { OfferCard } from './OfferCard.tsx';
import { clearPreview } from './preview.ts';

interface RewardPickProps {
  seat: SeatView;
  reward: Offer[];
  onPutOff: () => void;
}

export function RewardPick({ seat, reward, onPutOff }: RewardPickProps) {
  const choices = reward.map((offer, choice) => ({ offer, choice, id: `${choice}:${offer.of}` }));
  const { cardProps } = useTwoTap({
    onEscape: clearPreview,
    cards: Object.fromEntries(
      choices.map(({ id, choice }) => [
        id,
        (pressed: Element) => act({ type: 'takeReward', choice }, pressed),
      ]),
    ),
  });
  const heading = (
    <>
      <h2>{ui('reward.title')}</h2>
      <Button size="small" onClick={onPutOff}>
        {ui('reward.later')}
      </Button>
    </>
  );
  return (
    <OfferRow heading={heading} tone="asking">
      {choices.map(({ id, offer, choice }) => (
        <OfferCard key={id} offer={offer} seat={seat} shortcut={CARD_ACTIONS[choice]} {...cardProps(id)} />
      ))}
    </OfferRow>
  );
}
