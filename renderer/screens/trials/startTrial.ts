import { showIfRefused } from '../../hud/act.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { continueRun, quitRun, startSolo } from '../../net/client.ts';
import { oneAtATime } from '../../oneAtATime.ts';
import { useConnection } from '../../store/connection.ts';
import { playerName } from '../join/playerName.ts';
import { showTrials } from './store.ts';

/** One that was left open is continued, so that a trial never has two saves. */
export const startTrial = oneAtATime(async (trial: string, pressed?: Element) => {
  const name = playerName();
  const save = useConnection.getState().saves.find((each) => each.trial === trial);
  if (await showIfRefused(save ? continueRun(save, name) : startSolo({ name, trial }), pressed))
    closeDialog();
});

/** Back to the list. It leaves no save. */
export async function leaveTrial(): Promise<void> {
  showTrials(true);
  await quitRun();
  closeDialog();
}
