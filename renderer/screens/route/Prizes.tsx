import type { ExpeditionView, RouteView, SeatView } from '../../../sim/api/expeditionView.ts';
import { siteOf } from '../../../sim/expedition/route/sites.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import type { TwoTapProps } from '../../kit/useTwoTap.ts';
import { nameOf } from '../../text/describe/index.ts';
import { routeText } from '../../text/route.ts';
import { cardDetails } from '../../hud/choice/cardDetails.tsx';
import { ChoiceCard } from '../../hud/choice/ChoiceCard.tsx';
import styles from './Prizes.module.css';

interface PrizesProps {
  view: ExpeditionView;
  route: RouteView;
  seat: SeatView;
  cardProps: (prize: string) => TwoTapProps;
}

/** How the player's own fight with the warden went, and the prizes that it offers. */
export function Prizes({ view, route, seat, cardProps }: PrizesProps) {
  const { warden } = siteOf(view);
  const wave = view.history.findLast(({ kind }) => kind === 'wave');
  const isDestroyed = wave?.seats[seat.seat]?.challenges?.warden;
  if (warden === null || isDestroyed === undefined) return null;
  const prizes = view.own?.prizes ?? [];
  const outcome = prizes.length > 0 ? 'choose' : isDestroyed ? 'taken' : 'missed';
  return (
    <section className={styles.prizes} data-outcome={outcome} aria-label={routeText('prize.list')}>
      <p className={styles.outcome}>
        <Icon of={ICONS.warden} />
        {routeText(`prize.${outcome}`, { name: nameOf('enemy', warden) })}
      </p>
      {prizes.map((prize, index) => (
        <ChoiceCard
          key={prize}
          details={cardDetails(prize)}
          isCompact
          isHighlighted={view.deadline !== null && index === 0}
          shortcut={CARD_ACTIONS[route.sites.length + index]}
          data-prize={prize}
          {...cardProps(prize)}
        />
      ))}
    </section>
  );
}
