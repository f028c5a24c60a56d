/** Coming into a room and going out of it. */
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal, Notice } from '../../../sim/validation/netRefusal.ts';
import type { Page } from '../net/page.ts';
import type { Departure } from './attendance.ts';
import { Feed } from './feed.ts';
import { lastId } from './ledger.ts';
import type { Room } from './room.ts';
import { enrol, firstOpenSeat, seatBot, seatOf, spectatorsOf, type Member } from './roster.ts';

type Newcomer = Omit<Extract<HostRequest, { type: 'join' }>, 'type'>;

/** Nothing keeps the owner out of a room on their own computer. */
export function join(room: Room, page: Page, asked: Newcomer): NetRefusal | null {
  const { roster } = room;
  const refusal = page.isOwner ? null : refusalAtDoor(room, page, asked);
  if (refusal) return refusal;
  const seat = room.run || asked.spectate ? null : firstOpenSeat(roster);
  if (seat === null && !makeRoomToSpectate(room) && !page.isOwner)
    return { code: 'roomFull', values: { seats: LIMITS.seats, spectators: LIMITS.spectators } };

  const member = enrol(roster, asked.name, page, seat);
  room.attendance.say(member, { kind: 'happening', what: 'joined' });
  room.keep();
  admit(room, member, page);
  return null;
}

function refusalAtDoor({ roster, guesses }: Room, page: Page, { passcode }: Newcomer): NetRefusal | null {
  if (roster.locked) return { code: 'roomLocked' };
  if (roster.passcode === '') return null;
  return passcode ? guesses.judge(page.address, passcode, roster.passcode) : { code: 'needsPasscode' };
}

/** A spectator who is away gives way to one who is here. */
export function makeRoomToSpectate(room: Room): boolean {
  const spectators = spectatorsOf(room.roster);
  if (spectators.length < LIMITS.spectators) return true;
  const absent = spectators.find((member) => !room.attendance.feeds.has(member) && !member.isOwner);
  if (absent) strike(room, absent);
  return absent !== undefined;
}

export function rejoin(room: Room, member: Member, page: Page): void {
  const holder = room.attendance.feeds.get(member)?.page;
  if (!holder) room.attendance.say(member, { kind: 'happening', what: 'returned' });
  else if (holder !== page) dismiss(room, member, { code: 'replaced' });
  admit(room, member, page);
}

/** A page gives up the place that it had only now that it is sure of this one. */
export function admit(room: Room, member: Member, page: Page): void {
  const { attendance, roster, save } = room;
  const feed = new Feed(page);
  attendance.arrive(member, feed);
  const former = page.place;
  if (former && former.member !== member)
    former.room.guarded(() => leave(former.room, former.member, 'leave'), undefined);
  page.place = { room, member, feed };
  const ticket = { code: roster.code, token: member.token };
  page.socket.emit('admitted', { ticket, lastCommand: lastId(member.ledger), talk: attendance.talk });
  if (save.failure) page.socket.emit('notice', { code: 'saveFailed', values: { cause: save.failure } });
  room.takeStock();
  room.sendSight(member, feed);
}

function detach(room: Room, member: Member, how: Departure): Page | undefined {
  const page = room.attendance.feeds.get(member)?.page;
  if (page) page.place = null;
  room.attendance.depart(member, room.round, how);
  return page;
}

export function dismiss(room: Room, member: Member, why: Notice): void {
  detach(room, member, 'dropped')?.socket.emit('dismissed', why);
}

export function drop(room: Room, member: Member): void {
  detach(room, member, 'dropped');
  room.attendance.say(member, { kind: 'happening', what: 'dropped' });
}

/** The last to go closes the room, unless someone's link has only just dropped. */
export function leave(room: Room, member: Member, how: 'leave' | 'quit'): void {
  const { attendance, roster, run } = room;
  const keepsSeat = how === 'leave' && run && !run.match.progress.isOver && seatOf(roster, member) !== null;
  const page = detach(room, member, keepsSeat ? 'left' : 'quit');
  attendance.say(member, { kind: 'happening', what: 'left' });
  if (!keepsSeat) strike(room, member);
  if (!roster.members.some((other) => attendance.isExpected(other))) room.close();
  const { unsaved } = room.save;
  // Only the owner is offered the file, since it holds every member's token.
  if (page && unsaved && (keepsSeat || page.isOwner)) {
    const values = { round: room.round, cause: unsaved.cause };
    page.socket.emit('notice', { code: page.isOwner ? 'leftUnsaved' : 'leftUnsavedOnHost', values });
  }
}

/** The room has waited long enough for a member who is away. */
export function lapse(room: Room, member: Member): void {
  const isPlaying = room.run && seatOf(room.roster, member) !== null;
  room.attendance.say(member, { kind: 'happening', what: isPlaying ? 'stoodIn' : 'left' });
  if (!isPlaying) strike(room, member);
}

/** Ends a membership. In a match the seat goes to a bot, and the owner stays on the list to be able to resume it. */
export function strike(room: Room, member: Member): void {
  const { roster, run } = room;
  const seat = seatOf(roster, member);
  if (seat !== null && run && !run.match.progress.isOver)
    run.apply({ type: 'handOver', seat, kind: 'bot', name: seatBot(roster, seat) });
  else if (seat !== null) roster.seats[seat] = { kind: 'open' };
  if (!(run && member.isOwner)) roster.members = roster.members.filter((other) => other !== member);
  room.keep();
}
