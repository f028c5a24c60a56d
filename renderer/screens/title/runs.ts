import type { Difficulty } from '../../../content/schema/terms.ts';
import { heed } from '../../hud/act.ts';
import { closeDialog } from '../../hud/dialogs.ts';
import { continueRun, startSolo, type SoloOptions } from '../../net/client.ts';
import { useSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';

export async function beginRun(options: Omit<SoloOptions, 'name'>, pressed: Element): Promise<void> {
  const name = useSettings.getState().name || ui('title.defaultName');
  if (await heed(startSolo({ name, ...options }), pressed)) closeDialog();
}

export async function resumeRun(save: string, pressed: Element): Promise<void> {
  if (await heed(continueRun(save), pressed)) closeDialog();
}

export function progressOf(run: { round: number; rounds: number; difficulty: Difficulty }): string {
  const { round, rounds, difficulty } = run;
  return ui('title.progress', {
    round: Math.min(round, rounds),
    rounds,
    difficulty: ui(`difficulties.${difficulty}.name`),
  });
}
