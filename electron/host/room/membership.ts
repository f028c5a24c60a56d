/** Coming into a room and going out of it. */
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { lastId } from '../run/ledger.ts';
import { addMember, firstOpenSeat, seatOf, spectatorsOf, type Member } from '../run/roster.ts';
import type { Client } from './client.ts';
import { Feed } from './feed.ts';
import type { Room } from './room.ts';

type Newcomer = Omit<Extract<HostRequest, { type: 'join' }>, 'type'>;

/** Nothing keeps the owner out of a room on their own computer. */
export function join(room: Room, client: Client, asked: Newcomer): NetRefusal | null {
  const { roster } = room;
  const refusal = client.isOwner ? null : refusalToJoin(room, client, asked);
  if (refusal) return refusal;
  const seat = room.run || asked.spectate ? null : firstOpenSeat(roster);
  if (seat === null && !freeSpectatorPlace(room) && !client.isOwner)
    return { code: 'roomFull', values: { seats: LIMITS.seats, spectators: LIMITS.spectators } };

  const member = addMember(roster, asked.name, client, seat);
  room.attendance.say(member, { kind: 'happening', what: 'joined' });
  room.saveSnapshot();
  admit(room, member, client);
  return null;
}

function refusalToJoin({ roster, guesses }: Room, client: Client, { passcode }: Newcomer): NetRefusal | null {
  if (roster.locked) return { code: 'roomLocked' };
  if (roster.passcode === '') return null;
  return passcode ? guesses.judge(client.address, passcode, roster.passcode) : { code: 'needsPasscode' };
}

/** A spectator who is away gives way to one who is here. */
export function freeSpectatorPlace(room: Room): boolean {
  const spectators = spectatorsOf(room.roster);
  if (spectators.length < LIMITS.spectators) return true;
  const absent = spectators.find((member) => !room.attendance.feeds.has(member) && !member.isOwner);
  if (absent) room.removeMember(absent);
  return absent !== undefined;
}

export function rejoin(room: Room, member: Member, client: Client): void {
  const holder = room.attendance.feeds.get(member)?.connection;
  if (!holder) room.attendance.say(member, { kind: 'happening', what: 'returned' });
  else if (holder !== client) room.dismiss(member, { code: 'replaced' });
  admit(room, member, client);
}

/** A client gives up the place that it had only now that it is sure of this one. */
export function admit(room: Room, member: Member, client: Client): void {
  const { attendance, roster, save } = room;
  const feed = new Feed(client, () => (client.place = null));
  attendance.arrive(member, feed);
  const former = client.place;
  if (former && former.member !== member)
    former.room.guarded(() => leave(former.room, former.member, 'leave'), undefined);
  client.place = { room, member, feed };
  const ticket = { code: roster.code, token: member.token };
  client.send('admitted', { ticket, lastCommand: lastId(member.ledger), chat: attendance.chat });
  if (save.failure) client.send('notice', { code: 'saveFailed', values: { cause: save.failure } });
  room.syncSaveAndBots();
  room.sendState(member, feed);
}

export function drop(room: Room, member: Member): void {
  room.attendance.depart(member, room.round, 'dropped');
  room.attendance.say(member, { kind: 'happening', what: 'dropped' });
}

/** The last to go closes the room, unless someone's link has only just dropped. */
export function leave(room: Room, member: Member, how: 'leave' | 'quit'): void {
  const { attendance, roster, run } = room;
  const keepsSeat = how === 'leave' && run && !run.match.progress.isOver && seatOf(roster, member) !== null;
  const connection = attendance.feeds.get(member)?.connection;
  attendance.depart(member, room.round, keepsSeat ? 'left' : 'quit');
  attendance.say(member, { kind: 'happening', what: 'left' });
  if (!keepsSeat) room.removeMember(member);
  if (!roster.members.some((other) => attendance.isExpected(other))) room.close();
  const { unsaved } = room.save;
  // Only the owner is offered the file, since it holds every member's token.
  if (connection && unsaved && (keepsSeat || connection.isOwner)) {
    room.noteLeftUnsaved(member, connection);
    const values = { round: room.round, cause: unsaved.cause };
    connection.send('notice', { code: connection.isOwner ? 'leftUnsaved' : 'leftUnsavedOnHost', values });
  }
}
