import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import type { Trade } from '../../../sim/api/teamwork.ts';
import { hasTraded } from '../../../sim/expedition/team/trades.ts';
import { at } from '../../../sim/lookup.ts';
import { sends } from '../../hud/act.ts';
import { partnerOf } from '../../store/teamwork.ts';
import { ConsentButtons, DeclineOfferButton, KeepTradeButton } from '../../hud/team/TradeAnswers.tsx';
import { nameOfGroup } from '../../hud/team/words.ts';
import { Button } from '../../kit/Button.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { teamText } from '../../text/teamwork.ts';
import { Declines } from './SeatColumns.tsx';
import styles from './TeamPlan.module.css';

interface TradeProps {
  view: ExpeditionView;
  trade: Trade;
}

/** Under a group in `seat`'s column: how its trade stands, and what the player can do about it. */
export function TradeControls({ view, seat, trade }: TradeProps & { seat: number }) {
  const partner = partnerOf(trade, seat);
  if (partner === null)
    return (
      <>
        <div className={styles.controls}>
          <Tag tone="gold">{teamText('trade.onOffer')}</Tag>
          <OfferButtons view={view} trade={trade} />
        </div>
        <Declines view={view} declines={trade.declines} />
      </>
    );
  const { name, ready } = at(view.seats, partner);
  return (
    <div className={styles.controls}>
      <b className={styles.made}>{teamText(trade.from === seat ? 'trade.to' : 'trade.from', { name })}</b>
      {seat === view.you && <CallOff trade={trade} you={seat} name={name} isPartnerReady={ready} />}
    </div>
  );
}

function OfferButtons({ view: { you, trades }, trade }: TradeProps) {
  if (you === null) return null;
  if (trade.from === you)
    return (
      <Button size="small" onClick={sends({ type: 'cancelTrade' })}>
        {teamText('trade.withdraw')}
      </Button>
    );
  if (hasTraded(trades, you)) return <p>{teamText('trade.hasTraded')}</p>;
  return (
    <>
      <Button
        size="small"
        tone="gold"
        onClick={sends({ type: 'takeGroup', from: trade.from, group: trade.index })}
      >
        {teamText('trade.take')}
      </Button>
      {trade.declines.every(({ seat }) => seat !== you) && <DeclineOfferButton offer={trade} />}
    </>
  );
}

interface CallOffProps {
  trade: Trade;
  you: number;
  /** The partner's. */
  name: string;
  isPartnerReady: boolean;
}

function CallOff({ trade: { cancelledBy, group }, you, name, isPartnerReady }: CallOffProps) {
  if (cancelledBy === you && isPartnerReady)
    return (
      <>
        <KeepTradeButton />
        <p>{teamText('trade.awaitsConsent', { name })}</p>
      </>
    );
  if (cancelledBy !== null && cancelledBy !== you)
    return (
      <>
        <p>{teamText('news.asksToCallOff', { name, group: nameOfGroup(group) })}</p>
        <ConsentButtons />
      </>
    );
  return (
    <>
      <Button size="small" onClick={sends({ type: 'cancelTrade' })}>
        {teamText('trade.callOff')}
      </Button>
      {isPartnerReady && <p>{teamText('trade.needsConsent', { name })}</p>}
    </>
  );
}
