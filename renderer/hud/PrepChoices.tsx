import { useState } from 'react';
import type { ExpeditionView, OwnView } from '../../sim/api/expeditionView.ts';
import { Button } from '../kit/Button.tsx';
import { Icon } from '../kit/Icon.tsx';
import { ICONS } from '../kit/icons.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { actsText } from '../text/acts.ts';
import { waveText } from '../text/wave.ts';
import { ActsTerm } from './ActsTerm.tsx';
import { PrepChoice } from './choice/PrepChoice.tsx';
import { wavesLeft } from './lastStand/wavesLeft.ts';
import styles from './PrepChoices.module.css';

/** An objective's relics, then the bargains of a last stand. Once put off, each waits behind a button. */
export function PrepChoices({ view, own: { prizes, bargains } }: { view: ExpeditionView; own: OwnView }) {
  // The relics lapse with their prep, and the bargains stand for many.
  const [relicsPutOffIn, putOffRelicsIn] = useState<number | null>(null);
  const [areBargainsPutOff, putOffBargains] = useState(false);
  const isReady = view.seats.some(({ seat, ready }) => seat === view.you && ready);
  if (view.phase !== 'prep' || isReady) return null;
  if (prizes.length > 0 && relicsPutOffIn !== view.round)
    return (
      <PrepChoice
        label={waveText('relic.list')}
        heading={
          <>
            <Icon of={ICONS.relic} />
            {waveText('relic.title')}
          </>
        }
        lead={waveText('relic.lead')}
        cards={prizes}
        fallback={view.deadline === null ? undefined : prizes[0]}
        onPutOff={() => putOffRelicsIn(view.round)}
      />
    );
  if (bargains.length > 0 && !areBargainsPutOff)
    return (
      <PrepChoice
        label={actsText('words.lastStand.name')}
        heading={
          <ActsTerm word="lastStand" side="bottom">
            <Icon of={ICONS.lastStand} />
            {actsText('words.lastStand.name')}
          </ActsTerm>
        }
        lead={actsText('lastStand.lead', {
          count: wavesLeft(view, shownRuleset().expedition.lastStand.waves),
        })}
        cards={bargains}
        onPutOff={() => putOffBargains(true)}
      />
    );
  return (
    <div className={styles.waiting}>
      {prizes.length > 0 && (
        <Button
          data-hud-panel
          tone="gold"
          size="small"
          icon={ICONS.relic}
          onClick={() => putOffRelicsIn(null)}
        >
          {waveText('relic.reopen')}
        </Button>
      )}
      {bargains.length > 0 && (
        <Button
          data-hud-panel
          tone="warning"
          size="small"
          icon={ICONS.lastStand}
          onClick={() => putOffBargains(false)}
        >
          {actsText('lastStand.reopen')}
        </Button>
      )}
    </div>
  );
}
