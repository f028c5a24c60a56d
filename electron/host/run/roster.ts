/** Who belongs to a room and where they sit: plain data, saved with the run. */
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { optionsSchema, seatSchema, type RoomOptions } from '../../../sim/api/options.ts';
import { SIDES } from '../../../sim/board/tile.ts';
import type { Setup } from '../../../sim/api/input.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { codeSchema, type Ticket } from '../../../sim/protocol/room.ts';
import { signaturesSchema } from '../../../sim/workshop/signature.ts';
import { emptyLedger, ledgerSchema } from './ledger.ts';

/** None is a machine's name, since one line of a report names both. */
const BOT_NAMES = ['Cog', 'Gasket', 'Sprocket', 'Tappet'];

const memberSchema = z.object({
  id: z.int(),
  token: z.string(),
  name: z.string(),
  /** The host runs on this member's computer. */
  isOwner: z.boolean(),
  /** Where a visitor to a dedicated host came from. Their saved runs are counted by it. */
  address: z.string().optional(),
  ready: z.boolean(),
  needsHelp: z.boolean(),
  watching: seatSchema,
  signatures: signaturesSchema.optional(),
  ledger: ledgerSchema,
});
export type Member = z.infer<typeof memberSchema>;

export const rosterSchema = z.object({
  code: codeSchema,
  shared: z.boolean(),
  options: optionsSchema,
  locked: z.boolean(),
  passcode: z.string(),
  /** In the order in which they would lead. */
  members: z.array(memberSchema),
  membersEver: z.int(),
  seats: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('open') }),
      z.object({ kind: z.literal('bot'), name: z.string() }),
      z.object({ kind: z.literal('human'), member: z.int() }),
    ]),
  ),
});
export type Roster = z.infer<typeof rosterSchema>;

export function createRoster(code: string, shared: boolean, options: RoomOptions): Roster {
  const seats = seatsFor(options, []);
  return { code, shared, options, locked: false, passcode: '', members: [], membersEver: 0, seats };
}

/** As many as the mode has, the given ones first. */
function seatsFor({ mode }: RoomOptions, taken: Roster['seats']): Roster['seats'] {
  return Array.from(
    { length: mode === 'skirmish' ? SIDES.length : LIMITS.seats },
    (_, seat) => taken[seat] ?? { kind: 'open' },
  );
}

/** How many would watch if the room were set to these options. */
export function spectatorsUnder(roster: Roster, options: RoomOptions): number {
  const taken = roster.seats.filter(({ kind }) => kind !== 'open');
  return roster.members.length - seatsFor(options, taken).filter(({ kind }) => kind === 'human').length;
}

/** A player for whom the new mode has no seat watches. Ready was for the old options, so it is taken back. */
export function setOptions(roster: Roster, options: RoomOptions): void {
  if (options.mode !== roster.options.mode) {
    compactSeats(roster);
    roster.seats = seatsFor(options, roster.seats);
  }
  if (!isDeepStrictEqual(options, roster.options)) for (const member of roster.members) member.ready = false;
  roster.options = options;
}

export function newToken(): string {
  return randomBytes(18).toString('base64url');
}

/** With no seat, as a spectator. */
export function addMember(
  roster: Roster,
  name: string,
  { isOwner, mayOpenRooms, address }: { isOwner: boolean; mayOpenRooms?: boolean; address?: string },
  seat: number | null,
): Member {
  const member: Member = {
    id: ++roster.membersEver,
    token: newToken(),
    name: unusedName(roster, name),
    isOwner,
    ...(mayOpenRooms && !isOwner && { address }),
    ready: false,
    needsHelp: false,
    watching:
      seat ??
      Math.max(
        0,
        roster.seats.findIndex(({ kind }) => kind !== 'open'),
      ),
    ledger: emptyLedger(),
  };
  roster.members.push(member);
  if (seat !== null) roster.seats[seat] = { kind: 'human', member: member.id };
  return member;
}

/** Two players who type the same name are told apart by a number. */
export function unusedName(roster: Roster, wanted: string): string {
  const stem = Array.from(wanted)
    .slice(0, LIMITS.nameLength - 3)
    .join('');
  let name = wanted;
  for (let count = 2; roster.members.some((member) => member.name === name); count++)
    name = `${stem} ${count}`;
  return name;
}

export function seatBot(roster: Roster, seat: number): string {
  const isUnused = (name: string) => !roster.seats.some((held) => held.kind === 'bot' && held.name === name);
  const name = BOT_NAMES.find(isUnused) ?? '';
  roster.seats[seat] = { kind: 'bot', name };
  return name;
}

export function memberWithId(roster: Roster, id: number): Member | undefined {
  return roster.members.find((member) => member.id === id);
}

export function holderOf(tickets: Ticket[]): (member: Member) => boolean {
  const tokens = new Set(tickets.map(({ token }) => token));
  return ({ token }) => tokens.has(token);
}

export function seatOf(roster: Roster, { id }: Member): number | null {
  const seat = roster.seats.findIndex((held) => held.kind === 'human' && held.member === id);
  return seat < 0 ? null : seat;
}

export function firstOpenSeat(roster: Roster): number | null {
  const seat = roster.seats.findIndex(({ kind }) => kind === 'open');
  return seat < 0 ? null : seat;
}

export function lacksRival(roster: Roster): boolean {
  return roster.options.mode === 'skirmish' && firstOpenSeat(roster) !== null;
}

export function playersOf(roster: Roster): Member[] {
  return roster.members.filter((member) => seatOf(roster, member) !== null);
}

export function spectatorsOf(roster: Roster): Member[] {
  return roster.members.filter((member) => seatOf(roster, member) === null);
}

/** A match has no empty seats, so those that are taken move up. */
export function compactSeats(roster: Roster): void {
  roster.seats.sort((a, b) => Number(a.kind === 'open') - Number(b.kind === 'open'));
  for (const member of roster.members) member.watching = seatOf(roster, member) ?? 0;
}

export function takenSeats(roster: Roster): Setup['seats'] {
  return roster.seats.flatMap((seat): Setup['seats'] => {
    if (seat.kind === 'open') return [];
    if (seat.kind === 'bot') return [{ name: seat.name, kind: 'bot' }];
    const { name = '', signatures } = memberWithId(roster, seat.member) ?? {};
    return [{ name, kind: 'human', ...(signatures && { signatures }) }];
  });
}
