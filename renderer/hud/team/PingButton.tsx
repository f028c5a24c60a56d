import { useEffect } from 'react';
import { sendPing } from '../../scene/input/ping.ts';
import { useInteraction, endGesture, startGesture } from '../../store/interaction.ts';
import { together } from '../../text/together.ts';
import { Button } from '../../kit/Button.tsx';
import { TEAM_ICONS } from './icons.ts';
import { cardAround } from './pings.ts';

/** The next press, on the board or on a card, is a ping instead of what it would have been. */
export function PingButton() {
  const isPinging = useInteraction(({ gesture }) => gesture.kind === 'pinging');
  useEffect(() => {
    if (!isPinging) return undefined;
    const onClick = (event: MouseEvent) => {
      const card = cardAround(event.target);
      if (!card) return;
      event.stopPropagation();
      sendPing(card, event);
    };
    addEventListener('click', onClick, true);
    return () => removeEventListener('click', onClick, true);
  }, [isPinging]);
  return (
    <Button
      size="small"
      icon={TEAM_ICONS.ping}
      aria-pressed={isPinging}
      help={together('team.pingTip')}
      onClick={() => (isPinging ? endGesture() : startGesture({ kind: 'pinging' }))}
    >
      {together('team.ping')}
    </Button>
  );
}
