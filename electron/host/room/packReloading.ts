/** What the owner and the lobbies are told of the packs that `--pack` named. */
import type { Notice } from '../../../sim/validation/netRefusal.ts';
import { firstOf, type PackLibrary } from '../packs/library.ts';
import { renewLobbyRuleset } from './roomPacks.ts';
import type { Rooms } from './rooms.ts';

export function mistakeNotice({ mistakes }: PackLibrary): Notice | null {
  return mistakes.length > 0 ? { code: 'packMistake', values: { problem: firstOf(mistakes) } } : null;
}

/** A run keeps the rules that it began with. While there is a mistake, a lobby does too. */
export async function reloadPacks(packs: PackLibrary, rooms: Rooms): Promise<Notice> {
  await packs.scan();
  const mistake = mistakeNotice(packs);
  if (mistake) return mistake;
  for (const room of rooms.loaded.values())
    if (!room.run) room.guarded(() => renewLobbyRuleset(room), undefined);
  return { code: 'packsReloaded' };
}
