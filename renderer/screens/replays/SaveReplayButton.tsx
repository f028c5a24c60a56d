import { pointAbove } from '../../hud/act.ts';
import { Button } from '../../kit/Button.tsx';
import { showRefusal } from '../../kit/notices.ts';
import { liveReplay } from '../../replay/archive.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { replayText } from '../../text/replay.ts';
import { exportReplay } from './replayActions.ts';

async function save(pressed: Element): Promise<void> {
  const at = pointAbove(pressed);
  const live = await liveReplay();
  if ('replay' in live) await exportReplay(live.replay);
  else showRefusal(live.refusal, at);
}

export function SaveReplayButton() {
  return (
    <Button icon={REPLAY_ICONS.save} onClick={(event) => void save(event.currentTarget)}>
      {replayText('list.export')}
    </Button>
  );
}
