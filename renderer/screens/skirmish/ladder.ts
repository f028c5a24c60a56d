/** The built-in armies that the player has beaten, and the way into a fight with one. */
import { create } from 'zustand';
import { content } from '../../../content/index.ts';
import { LADDER } from '../../../sim/protocol/ladder.ts';
import { heed } from '../../hud/act.ts';
import { showRefusal } from '../../hud/notices.ts';
import { startSkirmish } from '../../net/client.ts';
import { readDocument, writeDocument } from '../../net/profile.ts';
import { playerName } from '../join/playerName.ts';

export const useLadder = create<{ beaten: string[] }>(() => ({ beaten: [] }));

function learn(beaten: string[]): void {
  useLadder.setState((known) => ({ beaten: [...new Set([...known.beaten, ...beaten])] }));
}

/** False if the host cannot be asked. */
export async function readLadder(): Promise<boolean> {
  try {
    learn((await readDocument(LADDER)) ?? []);
    return true;
  } catch {
    return false;
  }
}

/** What could not be read is not written over: the win is then stored with the next one. */
export async function markBeaten(rival: string): Promise<void> {
  learn([rival]);
  const refusal = (await readLadder()) && (await writeDocument(LADDER, useLadder.getState().beaten));
  if (refusal) showRefusal(refusal);
}

/** The lowest rung that is not beaten yet, if there is one. */
export function nextRung(beaten: readonly string[]): string | undefined {
  return content.armies.all.find(({ id }) => !beaten.includes(id))?.id;
}

export function challenge(rival: string, pressed: Element): void {
  void heed(startSkirmish(playerName(), rival), pressed);
}
