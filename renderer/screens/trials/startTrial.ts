import { showIfRefused } from '../../hud/act.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { continueRun, quitRun, startSolo } from '../../net/client.ts';
import { oneAtATime } from '../../oneAtATime.ts';
import { useConnection } from '../../store/connection.ts';
import { openEditor, useEditor } from '../../store/editor.ts';
import { useMatch } from '../../store/match.ts';
import { playerName } from '../join/playerName.ts';
import { showTrials } from './store.ts';

interface TrialPack {
  name: string;
  turnsOn: string[];
}

/** One that was left open is continued, so that a trial never has two saves. */
export const startTrial = oneAtATime(async (trial: string, pressed?: Element, pack?: TrialPack) => {
  const name = playerName();
  const save = useConnection
    .getState()
    .saves.find((each) => each.trial === trial && each.packs?.at(-1) === pack?.name);
  if (
    await showIfRefused(
      save ? continueRun(save, name) : startSolo({ name, trial, packs: pack?.turnsOn ?? [] }),
      pressed,
    )
  )
    closeDialog();
});

/** Back to the list, or from a drawn trial to the map editor. It leaves no save. */
export async function leaveTrial(): Promise<void> {
  if (useMatch.getState().view?.trial?.drawn) openEditor(useEditor.getState().place ?? undefined);
  else showTrials(true);
  await quitRun();
  closeDialog();
}
