import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { endGesture } from '../../store/interaction.ts';
import { describeItem, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { act } from '../act.ts';
import { itemIcon } from '../../kit/gameIcons.ts';
import { Button } from '../../kit/Button.tsx';
import { Card } from '../../kit/Card.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { Stars } from '../marks.tsx';
import { RuleText } from '../RuleText.tsx';
import { OfferRow } from './OfferRow.tsx';
import styles from './ReplaceItem.module.css';

interface ReplaceItemProps {
  seat: SeatView;
  item: number;
  unit: number;
}

/** A full unit was given another item: which of those that it wears goes back to the bench? */
export function ReplaceItem({ seat, item, unit }: ReplaceItemProps) {
  const wearer = seat.pieces.find(({ id }) => id === unit);
  const incoming = seat.pieces.find(({ id }) => id === item);
  const worn = wearer?.kind === 'unit' && incoming ? wearer.items : [];
  const equip = (replace: number) => async (pressed: Element) => {
    if (await act({ type: 'equip', item, unit, replace }, pressed)) endGesture();
  };
  const { cardProps } = useTwoTap({ cards: Object.fromEntries(worn.map((_, slot) => [slot, equip(slot)])) });
  const heading = (
    <>
      <h2>{incoming && ui('replace.title', { item: nameOf('item', incoming.of) })}</h2>
      <Button size="small" shortcut="back" onClick={endGesture}>
        {ui('common.cancel')}
      </Button>
    </>
  );
  return (
    <OfferRow heading={heading} tone="asking">
      {worn.map(({ part, level }, slot) => (
        <Card
          key={slot}
          className={styles.card}
          accent="var(--text-faint)"
          shortcut={CARD_ACTIONS[slot]}
          {...cardProps(String(slot))}
        >
          <Icon of={itemIcon(part)} className={styles.icon} />
          <span className={styles.words}>
            <b>
              {nameOf('item', part)} <Stars level={level} />
            </b>
            <RuleText lines={describeItem(part, level)} />
          </span>
        </Card>
      ))}
    </OfferRow>
  );
}
