import clsx from 'clsx';
import { cardIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { memoised } from '../../kit/memoised.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip, type Side } from '../../kit/Tooltip.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeCard, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { RuleText } from '../RuleText.tsx';
import styles from './CardTerm.module.css';

interface CardTermProps {
  card: string;
  side?: Side;
  showsName?: boolean;
}

/** A card that a seat holds. A relic is framed in gold. */
export const CardTerm = memoised(function CardTerm({ card, side, showsName = false }: CardTermProps) {
  const { kind } = shownRuleset().cards.get(card);
  const name = nameOf('card', card);
  const tip = (
    <Tip title={name} aside={ui(`cardKinds.${kind}`)}>
      <RuleText lines={describeCard(card)} />
    </Tip>
  );
  return (
    <Term aria-label={name} side={side} tip={tip} data-held={kind}>
      <Icon of={cardIcon(card)} className={clsx(kind === 'relic' && styles.relic)} />
      {showsName && name}
    </Term>
  );
});
