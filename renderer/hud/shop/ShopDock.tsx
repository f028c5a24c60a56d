import { Fragment, useState } from 'react';
import type { ExpeditionView, Offer, OwnView, SeatView } from '../../../sim/api/expeditionView.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { useInteraction } from '../../store/interaction.ts';
import { useSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';
import { act } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { BuyForTab } from '../team/Wanted.tsx';
import { OfferRow } from './OfferRow.tsx';
import { Odds } from './Odds.tsx';
import { OfferCard } from './OfferCard.tsx';
import { clearPreview } from './preview.ts';
import { CreditBalance } from './CreditBalance.tsx';
import { ReadyControls } from './ReadyControls.tsx';
import { ReplaceItem } from './ReplaceItem.tsx';
import { RewardPick } from './RewardPick.tsx';
import { ShopControls } from './ShopControls.tsx';
import styles from './ShopDock.module.css';

const cardId = (offer: Offer, slot: number) => `${slot}:${offer.of}`;

interface ShopDockProps {
  view: ExpeditionView;
  seat: SeatView;
  own: OwnView;
}

export function ShopDock({ view, seat, own }: ShopDockProps) {
  const isBossNext = view.coming !== 'wave';
  const gesture = useInteraction((state) => state.gesture);
  const oneTap = useSettings((settings) => settings.oneTapBuy);
  const [putOff, setPutOff] = useState<OwnView['reward']>(null);

  const cards = { upgrade: (pressed: Element) => act({ type: 'upgrade' }, pressed) };
  const purchases = own.offers.flatMap((offer, slot) =>
    offer ? [[cardId(offer, slot), (pressed: Element) => act({ type: 'buy', slot }, pressed)] as const] : [],
  );
  const { cardProps } = useTwoTap({
    cards: { ...cards, ...Object.fromEntries(purchases) },
    oneTap,
    onEscape: clearPreview,
  });

  function offers() {
    if (gesture.kind === 'replacing')
      return <ReplaceItem seat={seat} item={gesture.item} unit={gesture.unit} />;
    if (own.reward && own.reward !== putOff)
      return <RewardPick seat={seat} reward={own.reward} onPutOff={() => setPutOff(own.reward)} />;
    const heading = (
      <>
        <Odds level={seat.shopLevel} odds={own.odds} />
        {own.reward && (
          <Button tone="gold" size="small" icon={ICONS.rank} onClick={() => setPutOff(null)}>
            {ui('reward.waiting')}
          </Button>
        )}
        <CreditBalance calendar={view} seat={seat} carry={own.carry} isBossNext={isBossNext} />
      </>
    );
    return (
      <OfferRow heading={heading} tone={own.frozen ? 'frozen' : undefined}>
        {own.offers.map((offer, slot) =>
          offer ? (
            <Fragment key={cardId(offer, slot)}>
              <OfferCard
                offer={offer}
                seat={seat}
                shortcut={CARD_ACTIONS[slot]}
                {...cardProps(cardId(offer, slot))}
              />
              <BuyForTab offer={offer} slot={slot} />
            </Fragment>
          ) : (
            <span key={slot} className={styles.bought}>
              {ui('shop.bought')}
            </span>
          ),
        )}
      </OfferRow>
    );
  }

  return (
    <Panel className={styles.dock} aria-label={ui('shop.title')}>
      <ShopControls seat={seat} own={own} upgradeTap={cardProps('upgrade')} />
      {offers()}
      <ReadyControls view={view} seat={seat} own={own} />
    </Panel>
  );
}
