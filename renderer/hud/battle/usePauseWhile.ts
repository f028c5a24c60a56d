import { useEffect } from 'react';
import { send } from '../../net/client.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';

let holds = 0;
/** The battle that was paused for the player, and not by them. */
let heldBattle: number | null = null;

/** Holds a lone player's battle while they aim or read. One that they had paused themselves stays paused. */
export function usePauseWhile(isBusy: boolean): void {
  useEffect(() => {
    if (!isBusy) return undefined;
    hold();
    // After the next hold, if any: going from the menu to the briefing must not let the battle run.
    return () => queueMicrotask(release);
  }, [isBusy]);
}

function hold(): void {
  const view = boardViewOf(useMatch.getState());
  if (holds++ > 0 || !view?.alone || !view.battle || view.battle.paused) return;
  heldBattle = view.battle.id;
  void send({ type: 'pause', paused: true });
}

function release(): void {
  if (--holds > 0) return;
  if (boardViewOf(useMatch.getState())?.battle?.id === heldBattle)
    void send({ type: 'pause', paused: false });
  heldBattle = null;
}
