/** Listing and deleting saved runs, and who may. */
import type { HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { ListedSave } from '../../../sim/protocol/room.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';
import { holderOf, playersOf, type Member, type Roster } from '../run/roster.ts';
import type { Client } from './client.ts';
import { freeSaveSlot } from './quotas.ts';
import type { Rooms } from './rooms.ts';

type Deletion = Extract<HostRequest, { type: 'deleteSave' | 'undeleteSave' }>;

export function savesFor(rooms: Rooms, client: Client, tokenHashes: string[]): ListedSave[] {
  const held = new Set(tokenHashes);
  const isThem = (member: Member) => held.has(tokenHashOf(member));
  return [...rooms.saves.values()]
    .flatMap(({ header }) =>
      header && (client.isOwner || header.roster.members.some(isThem)) ? [header] : [],
    )
    .map(({ summary, roster }) => ({ ...summary, mayDelete: !refusalToDelete(client, roster, isThem) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

export async function deleteSave(
  rooms: Rooms,
  client: Client,
  { code, tickets = [] }: Deletion,
): Promise<NetRefusal | null> {
  return refusalToDelete(client, rooms.rosterOf(code), holderOf(tickets)) ?? rooms.delete(code);
}

export async function undeleteSave(
  rooms: Rooms,
  client: Client,
  { code, tickets = [] }: Deletion,
): Promise<NetRefusal | null> {
  const run = rooms.deleted.find(code);
  if (!run) return { code: 'cannotUndelete' };
  return (
    refusalToDelete(client, run.roster, holderOf(tickets)) ??
    (await freeSaveSlot(rooms, client)) ??
    rooms.undelete(code)
  );
}

/** The owner may delete any run, and a visitor to a dedicated host one in which nobody else has a seat. */
function refusalToDelete(
  client: Client,
  roster: Roster | undefined,
  isThem: (member: Member) => boolean,
): NetRefusal | null {
  if (client.isOwner) return null;
  if (!client.mayOpenRooms) return { code: 'ownerOnly' };
  if (!roster?.members.some(isThem)) return { code: 'seatLost' };
  return playersOf(roster).every(isThem) ? null : { code: 'saveShared' };
}
