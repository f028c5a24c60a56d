import { memo, type MouseEvent } from 'react';
import { MOVE_ORDER_POINTS } from '../../../sim/battle/orders/aiming.ts';
import { CARD_ACTIONS, ORDER_ACTIONS } from '../../input/actions.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useInteraction, endGesture, startGesture } from '../../store/interaction.ts';
import { describeArt, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { pointAbove } from '../act.ts';
import { artIcon } from '../../kit/gameIcons.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tip } from '../../kit/Tooltip.tsx';
import { showRefusal } from '../../kit/notices.ts';
import { RuleText } from '../RuleText.tsx';
import styles from './Orders.module.css';
import { Pips } from './Pips.tsx';
import { usePauseWhile } from './usePauseWhile.ts';
import { useNamedIcons } from '../../kit/namedIconStore.ts';

interface OrdersProps {
  arts: string[];
  points: number;
  /** Without the move order, the arts keep their keys. */
  canMove: boolean;
}

export function Orders({ arts, points, canMove }: OrdersProps) {
  const isAiming = useInteraction(({ gesture }) => gesture.kind === 'ordering');
  usePauseWhile(isAiming);
  return (
    <div className={styles.orders}>
      {[null, ...arts].map(
        (art, index) =>
          (art !== null || canMove) && (
            <OrderButton key={art ?? ''} art={art} points={points} place={index} />
          ),
      )}
    </div>
  );
}

interface OrderButtonProps {
  /** Null for the move order. */
  art: string | null;
  points: number;
  /** In the row, which gives it its key and its button. */
  place: number;
}

/** The dock renders with each sample of the battle, and wording an art's help is most of that work. */
const OrderButton = memo(function OrderButton({ art, points, place }: OrderButtonProps) {
  // It is memoised, so it must hear for itself when its icon is in.
  useNamedIcons();
  const isAimed = useInteraction(({ gesture }) => gesture.kind === 'ordering' && gesture.art === art);
  const cost = art ? shownRuleset().arts.get(art).points : MOVE_ORDER_POINTS;
  const name = art ? nameOf('art', art) : ui('orders.move');

  function onPress({ currentTarget }: MouseEvent): void {
    if (isAimed) endGesture();
    else if (cost <= points) startGesture({ kind: 'ordering', art, unit: null });
    else
      showRefusal(
        { code: 'noCommandPoints', values: { needs: cost, has: points } },
        pointAbove(currentTarget),
      );
  }

  const help = (
    <Tip title={name} aside={ui('orders.cost', { count: cost })}>
      <RuleText lines={art ? describeArt(art) : [ui('orders.moveHelp')]} />
    </Tip>
  );
  return (
    <Button
      className={styles.order}
      icon={art ? artIcon(art) : ICONS.move}
      shortcut={CARD_ACTIONS[place]}
      padShortcut={ORDER_ACTIONS[place]}
      muted={cost > points}
      aria-pressed={isAimed}
      data-order={art ?? 'move'}
      help={help}
      onClick={onPress}
    >
      <span className={styles.words}>
        {name}
        <Pips count={cost} />
      </span>
    </Button>
  );
});
