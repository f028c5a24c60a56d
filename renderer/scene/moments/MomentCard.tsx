import { useEffect } from 'react';
import { onAnyAction } from '../../input/dispatcher.ts';
import { useInteraction } from '../../store/interaction.ts';
import styles from './MomentCard.module.css';
import { skipMoments, useTitleCard } from './store.ts';

/** Names a big moment at the foot of the board. It is decoration: the HUD says the same to a screen reader. */
export function MomentCard() {
  const { card, isShown } = useTitleCard();
  const { left, right, bottom } = useInteraction(({ insets }) => insets);
  useEffect(skipOnAnyPress, []);
  return (
    card && (
      <div
        key={card.kicker + card.title}
        className={styles.card}
        style={{ left, right, bottom }}
        data-moment-card={isShown ? 'shown' : 'gone'}
        data-tone={card.tone}
        data-kicker={card.kicker}
        data-title={card.title}
        aria-hidden
      />
    )
  );
}

/** It only listens, so the press goes on to do whatever it would have done. */
function skipOnAnyPress(): () => void {
  const stop = new AbortController();
  const options = { capture: true, passive: true, signal: stop.signal };
  window.addEventListener('pointerdown', skipMoments, options);
  window.addEventListener('padpress', () => skipMoments(), options);
  window.addEventListener('keydown', ({ repeat }) => repeat || skipMoments(), options);
  const stopActions = onAnyAction(skipMoments);
  return () => {
    stop.abort();
    stopActions();
  };
}
