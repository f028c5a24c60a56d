import type { Trade } from '../../../sim/api/teamwork.ts';
import { Button } from '../../kit/Button.tsx';
import { teamText } from '../../text/teamwork.ts';
import { sends } from '../act.ts';

export function DeclineOfferButton({ offer }: { offer: Trade }) {
  return (
    <Button size="small" onClick={sends({ type: 'decline', seat: offer.from, reason: 'no' })}>
      {teamText('trade.decline')}
    </Button>
  );
}

/** For a ready player whose partner asks to call their trade off. */
export function ConsentButtons() {
  return (
    <>
      <Button size="small" tone="gold" onClick={sends({ type: 'cancelTrade' })}>
        {teamText('trade.agree')}
      </Button>
      <KeepTradeButton />
    </>
  );
}

export function KeepTradeButton() {
  return (
    <Button size="small" onClick={sends({ type: 'keepTrade' })}>
      {teamText('trade.keep')}
    </Button>
  );
}
