/** How a room looks to a member, and in a list of rooms. Tokens never leave here. */
import { packMarkOf } from '../../../content/packLabels.ts';
import type { Ruleset } from '../../../content/ruleset.ts';
import { atStep, stepOf } from '../../../sim/challenge/steps.ts';
import type { Listing, RoomView } from '../../../sim/protocol/room.ts';
import { playersOf, seatOf, spectatorsOf, takenSeats, type Member, type Roster } from '../run/roster.ts';
import type { Run } from '../run/run.ts';
import type { Attendance } from './attendance.ts';
import { originOfRun } from './awards.ts';

interface RoomParts {
  roster: Roster;
  attendance: Attendance;
  run: Run | null;
  ruleset: Ruleset;
}

export function roomViewOf(
  { roster, attendance, run, ruleset }: RoomParts,
  you: Member,
  origins: string[],
): RoomView {
  const { code, shared, seats, options, locked, passcode } = roster;
  return {
    code,
    shared,
    stage: run ? 'match' : 'lobby',
    ruleset: ruleset.id,
    run: run && originOfRun(roster, run).id,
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
      ping: attendance.feeds.get(member)?.connection.ping ?? null,
      cosmetics: attendance.cosmetics.get(member) ?? {},
    })),
    options,
    locked,
    passcode,
    links: shared ? origins.map((origin) => `${origin}/#room=${code}`) : [],
  };
}

export function listingOf({ roster, attendance, run, ruleset }: RoomParts): Listing {
  return {
    code: roster.code,
    mode: roster.options.mode,
    leader: (attendance.leader ?? roster.members[0])?.name ?? '',
    stage: run ? 'match' : 'lobby',
    round: run?.match.progress.round ?? 0,
    ...atStep(stepOf(roster.options)),
    ...packMarkOf(ruleset),
    players: takenSeats(roster).length,
    freeSeats: run ? 0 : roster.seats.filter(({ kind }) => kind === 'open').length,
    spectators: spectatorsOf(roster).length,
    locked: roster.locked,
    hasPasscode: roster.passcode !== '',
    needsHelp: playersOf(roster).some(({ needsHelp }) => needsHelp),
  };
}
