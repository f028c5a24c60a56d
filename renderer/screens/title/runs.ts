import { stepOf } from '../../../sim/challenge/steps.ts';
import type { SaveSummary } from '../../../sim/protocol/room.ts';
import { showIfRefused } from '../../hud/act.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { restartTutorial } from '../../hud/tutorial/store.ts';
import { continueRun, startSolo, type SoloOptions } from '../../net/client.ts';
import { oneAtATime } from '../../oneAtATime.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { SavedRun } from '../../store/connection.ts';
import { changeSettings } from '../../store/settings.ts';
import { challengeText, stepName } from '../../text/challenges.ts';
import { withPacks } from '../../text/packMark.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { playerName } from '../join/playerName.ts';
import { readPlayerSignatures, reportUnfitSignatures } from '../workshop/signature/playerSignatures.ts';
import { trialLine, trialText } from '../../text/trial.ts';

export const beginRun = oneAtATime(async (options: Omit<SoloOptions, 'name'>, pressed: Element) => {
  const name = playerName();
  if (
    !(await showIfRefused(startSolo({ name, signatures: await readPlayerSignatures(), ...options }), pressed))
  )
    return;
  if (!options.signatures) reportUnfitSignatures();
  closeDialog();
  changeSettings({ firstRun: false });
});

/** Signature machines and packs are left out, since they would change what its shops offer. */
export function beginTutorial(pressed: Element): Promise<void> {
  restartTutorial();
  return beginRun({ ...shownRuleset().tutorial.run, signatures: [], packs: [] }, pressed);
}

export async function resumeRun(save: SavedRun, pressed: Element): Promise<void> {
  if (await showIfRefused(continueRun(save, playerName()), pressed)) closeDialog();
}

export function progressOf(save: SaveSummary): string {
  const progress = save.shared ? ui('saves.shared', { progress: roundTextOf(save) }) : roundTextOf(save);
  return save.packs ? `${progress} · ${withPacks(save.packs)}` : progress;
}

function roundTextOf({
  mode,
  round,
  rounds,
  difficulty,
  step,
  daily,
  trial,
  trialName,
}: SaveSummary): string {
  if (trial !== undefined) return trialText('named', { name: trialName ?? trialLine(trial, 'name') });
  if (mode === 'skirmish') return skirmish('title');
  return ui('title.progress', {
    round: Math.min(round, rounds),
    rounds,
    difficulty: daily ? challengeText('daily.name') : stepName(stepOf({ difficulty, step })),
  });
}
