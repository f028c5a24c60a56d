/** What a player's shop and spares show of their teammates' wishes. */
import type { Offer, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Ware } from '../../../sim/api/ware.ts';
import { wishersOf } from '../../../sim/expedition/team/wishes.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { useMatch } from '../../store/match.ts';
import { teamText } from '../../text/teamwork.ts';
import { together } from '../../text/together.ts';
import { act, sends } from '../act.ts';
import { Price } from '../marks.tsx';
import { TEAM_ICONS } from './icons.ts';
import { seatColour } from './members.ts';
import styles from './Wanted.module.css';

/** Those who can still receive a gift come first. */
export function useWishers(ware: Ware): SeatView[] {
  const view = useMatch((state) => state.view);
  const wishers = view ? wishersOf(view.seats, view.you, ware) : [];
  return wishers.toSorted((a, b) => Number(a.gifted) - Number(b.gifted));
}

/** In the corner of whatever holds it. */
export function WantedMark({ ware }: { ware: Ware }) {
  const [wisher] = useWishers(ware);
  return (
    wisher && (
      <span
        role="img"
        aria-label={teamText('wish.wants', { name: wisher.name })}
        className={styles.mark}
        style={{ '--accent': seatColour(wisher.seat) }}
      >
        <Icon of={TEAM_ICONS.wish} />
      </span>
    )
  );
}

/** `id` is of a piece or a loose part. */
export function SendButton({ id, to }: { id: number; to: SeatView }) {
  return (
    <Button
      className={styles.send}
      size="small"
      tone="gold"
      icon={TEAM_ICONS.wish}
      muted={to.gifted}
      help={to.gifted ? together('gift.had') : teamText('wish.wants', { name: to.name })}
      onClick={sends({ type: 'give', piece: id, seat: to.seat })}
    >
      <span>{teamText('wish.send', { name: to.name })}</span>
    </Button>
  );
}

interface BuyForProps {
  offer: Offer;
  slot: number;
}

/** It follows a shop's card, and lies over it. */
export function BuyForTab(props: BuyForProps) {
  const [wisher] = useWishers(props.offer);
  return (
    wisher && (
      <span className={styles.tab}>
        <BuyForButton {...props} to={wisher} isBrief />
      </span>
    )
  );
}

/** It spends, so it takes two taps like the card itself. */
export function BuyForButton({ offer, slot, to, isBrief }: BuyForProps & { to: SeatView; isBrief?: true }) {
  const id = `${slot}:${offer.of}:${to.seat}`;
  const { armed, cardProps } = useTwoTap({
    cards: { [id]: (pressed) => act({ type: 'buy', slot, for: to.seat }, pressed) },
  });
  const label = teamText('wish.buy', { name: to.name });
  return (
    <Button
      className={styles.buy}
      style={{ '--accent': seatColour(to.seat) }}
      size="small"
      icon={TEAM_ICONS.wish}
      muted={to.gifted}
      aria-label={label}
      help={
        to.gifted ? together('gift.had') : teamText('wish.buyHelp', { name: to.name, price: offer.price })
      }
      {...cardProps(id)}
    >
      <span data-hidden={armed ? true : undefined}>
        {isBrief ? (
          to.name
        ) : (
          <>
            {label} <Price credits={offer.price} />
          </>
        )}
      </span>
      {armed && <span>{teamText('wish.again')}</span>}
    </Button>
  );
}
