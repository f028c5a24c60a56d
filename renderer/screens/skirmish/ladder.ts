/** The built-in armies that the player has beaten, and the way into a fight with one. */
import { create } from 'zustand';
import { LADDER } from '../../../sim/stored/ladder.ts';
import { showIfRefused } from '../../hud/act.ts';
import { startSkirmish } from '../../net/client.ts';
import { StoredDocument } from '../../net/storedDocument.ts';
import { hasPacks, shownRuleset } from '../../shownRuleset.ts';
import { readOnly } from '../../store/readOnly.ts';
import { playerName } from '../join/playerName.ts';

const store = create<{ beaten: string[] }>(() => ({ beaten: [] }));

export const useLadder = readOnly(store);

const ladder = new StoredDocument(LADDER, []);

function learn(beaten: string[]): void {
  store.setState((known) => ({ beaten: [...new Set([...known.beaten, ...beaten])] }));
}

export async function readLadder(): Promise<void> {
  learn(await ladder.read());
}

export async function markBeaten(rival: string): Promise<void> {
  if (hasPacks()) return;
  learn([rival]);
  await ladder.change((beaten) => [...new Set([...beaten, rival])]);
  await readLadder();
}

/** The lowest rung that is not beaten yet, if there is one. */
export function nextRival(beaten: readonly string[]): string | undefined {
  return shownRuleset().armies.all.find(({ id }) => !beaten.includes(id))?.id;
}

export function challenge(rival: string, pressed: Element, packs: string[] | undefined): void {
  void showIfRefused(startSkirmish(playerName(), rival, packs), pressed);
}
