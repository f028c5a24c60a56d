import type { Bargain, ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { cardIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { actsText } from '../../text/acts.ts';
import { describeCard, nameOf } from '../../text/describe/index.ts';
import { RuleText } from '../RuleText.tsx';
import styles from './ActiveBargain.module.css';
import { wavesLeft } from './wavesLeft.ts';

export function ActiveBargain({
  view,
  bargain: { card, waves },
}: {
  view: ExpeditionView;
  bargain: Bargain;
}) {
  const count = wavesLeft(view, waves);
  const [name, left] = [nameOf('card', card), actsText('lastStand.waves', { count })];
  const tip = (
    <Tip title={name} aside={left}>
      <RuleText lines={describeCard(card)} />
    </Tip>
  );
  return (
    <Panel className={styles.panel} data-testid="bargain">
      <Term
        className={styles.bargain}
        side="right"
        tip={tip}
        aria-label={actsText('named', { kind: name, name: left })}
      >
        <Icon of={cardIcon(card)} />
        <span className={styles.words}>
          <b>{name}</b>
          {left}
        </span>
      </Term>
    </Panel>
  );
}
