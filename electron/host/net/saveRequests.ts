/** Listing and deleting saved runs, and who may. */
import type { HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { ListedSave } from '../../../sim/protocol/room.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';
import { makeRoomForSave } from '../room/quotas.ts';
import type { Rooms } from '../room/rooms.ts';
import { holderOf, playersOf, type Member, type Roster } from '../room/roster.ts';
import type { Page } from './page.ts';

type Deletion = Extract<HostRequest, { type: 'deleteSave' | 'undeleteSave' }>;

export function savesFor(rooms: Rooms, page: Page, tokenHashes: string[]): ListedSave[] {
  const held = new Set(tokenHashes);
  const isThem = (member: Member) => held.has(tokenHashOf(member));
  return [...rooms.saves.values()]
    .flatMap(({ cover }) => (cover && (page.isOwner || cover.roster.members.some(isThem)) ? [cover] : []))
    .map(({ summary, roster }) => ({ ...summary, mayDelete: !refusalToDelete(page, roster, isThem) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteSave(
  rooms: Rooms,
  page: Page,
  { code, tickets = [] }: Deletion,
): Promise<NetRefusal | null> {
  return refusalToDelete(page, rooms.rosterOf(code), holderOf(tickets)) ?? rooms.delete(code);
}

export async function undeleteSave(
  rooms: Rooms,
  page: Page,
  { code, tickets = [] }: Deletion,
): Promise<NetRefusal | null> {
  const run = rooms.deleted.find(code);
  if (!run) return { code: 'cannotUndelete' };
  return (
    refusalToDelete(page, run.roster, holderOf(tickets)) ??
    (await makeRoomForSave(rooms, page)) ??
    rooms.undelete(code)
  );
}

/** The owner may delete any run, and a visitor to a dedicated host one in which nobody else has a seat. */
function refusalToDelete(
  page: Page,
  roster: Roster | undefined,
  isThem: (member: Member) => boolean,
): NetRefusal | null {
  if (page.isOwner) return null;
  if (!page.mayOpenRooms) return { code: 'ownerOnly' };
  if (!roster?.members.some(isThem)) return { code: 'seatLost' };
  return playersOf(roster).every(isThem) ? null : { code: 'saveShared' };
}
