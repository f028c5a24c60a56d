/** How a room looks to a member, in a list of rooms, and among the saves. Tokens never leave here. */
import type { Listing, RoomView, SaveSummary } from '../../../sim/protocol/room.ts';
import type { Progress } from '../../../sim/match/match.ts';
import type { Room } from './room.ts';
import { playersOf, seatOf, spectatorsOf, takenSeats, type Member, type Roster } from './roster.ts';

export function roomViewOf({ roster, attendance, run }: Room, you: Member, origins: string[]): RoomView {
  const { code, shared, seats, options, locked, passcode } = roster;
  return {
    code,
    shared,
    stage: run ? 'match' : 'lobby',
    you: you.id,
    leader: attendance.leader?.id ?? null,
    watching: you.watching,
    seats: [...seats],
    members: roster.members.map((member) => ({
      id: member.id,
      name: member.name,
      seat: seatOf(roster, member),
      state: attendance.stateOf(member),
      ready: member.ready,
      needsHelp: member.needsHelp,
      ping: attendance.feeds.get(member)?.page.ping ?? null,
    })),
    options,
    locked,
    passcode,
    links: shared ? origins.map((origin) => `${origin}/#room=${code}`) : [],
  };
}

export function listingOf({ roster, attendance, run }: Room): Listing {
  return {
    code: roster.code,
    mode: roster.options.mode,
    leader: (attendance.leader ?? roster.members[0])?.name ?? '',
    stage: run ? 'match' : 'lobby',
    round: run?.match.progress.round ?? 0,
    difficulty: roster.options.difficulty,
    players: takenSeats(roster).length,
    freeSeats: run ? 0 : roster.seats.filter(({ kind }) => kind === 'open').length,
    spectators: spectatorsOf(roster).length,
    locked: roster.locked,
    hasPasscode: roster.passcode !== '',
    needsHelp: playersOf(roster).some(({ needsHelp }) => needsHelp),
  };
}

export function summaryOf(roster: Roster, { round, rounds }: Progress): SaveSummary {
  return {
    id: roster.code,
    mode: roster.options.mode,
    shared: roster.shared,
    difficulty: roster.options.difficulty,
    round,
    rounds,
    players: takenSeats(roster).map(({ name }) => name),
    savedAt: Date.now(),
  };
}
