import { useState } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { cardDetails } from '../choice/cardDetails.tsx';
import { ChoiceCard } from '../choice/ChoiceCard.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { act } from '../act.ts';
import { ActsTerm } from '../ActsTerm.tsx';
import styles from './BargainPick.module.css';
import { wavesLeft } from './wavesLeft.ts';

/** The bargains of a last stand, over the board and clear of the shop. Once put off, they wait behind a button. */
export function BargainPick({ view }: { view: ExpeditionView }) {
  const [isPutOff, setIsPutOff] = useState(false);
  const bargains = view.own?.bargains ?? [];
  const isReady = view.seats.some(({ seat, ready }) => seat === view.you && ready);
  if (view.phase !== 'prep' || bargains.length === 0 || isReady) return null;
  if (isPutOff)
    return (
      <Button
        className={styles.reopen}
        data-hud-panel
        tone="warning"
        size="small"
        icon={ICONS.lastStand}
        onClick={() => setIsPutOff(false)}
      >
        {actsText('lastStand.reopen')}
      </Button>
    );
  const waves = wavesLeft(view, shownRuleset().expedition.lastStand.waves);
  return <Bargains bargains={bargains} waves={waves} onPutOff={() => setIsPutOff(true)} />;
}

function Bargains({
  bargains,
  waves,
  onPutOff,
}: {
  bargains: string[];
  waves: number;
  onPutOff: () => void;
}) {
  const { cardProps } = useTwoTap({
    cards: Object.fromEntries(
      bargains.map((choice) => [choice, (pressed: Element) => act({ type: 'pick', choice }, pressed)]),
    ),
  });
  return (
    <Panel className={styles.panel} aria-label={actsText('words.lastStand.name')}>
      <header className={styles.header}>
        <h2>
          <ActsTerm word="lastStand" side="bottom">
            <Icon of={ICONS.lastStand} />
            {actsText('words.lastStand.name')}
          </ActsTerm>
        </h2>
        <p>{actsText('lastStand.lead', { count: waves })}</p>
        <Button size="small" shortcut="back" onClick={onPutOff}>
          {actsText('lastStand.later')}
        </Button>
      </header>
      <div className={styles.cards}>
        {bargains.map((id) => (
          <ChoiceCard
            key={id}
            details={{ ...cardDetails(id), badge: null }}
            isCompact
            data-card={`bargain:${id}`}
            {...cardProps(id)}
          />
        ))}
      </div>
    </Panel>
  );
}
