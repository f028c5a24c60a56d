/** Everything that crosses the socket. A page makes requests; the host answers each, and sends what the page may see. */
import { strToU8 } from 'fflate';
import { z } from 'zod';
import { optionsSchema, packIdsSchema, seatSchema } from '../api/options.ts';
import { subjectSchema } from '../api/subject.ts';
import type { DebugFigures } from '../match/figures.ts';
import type { MatchView } from '../match/match.ts';
import { signaturesSchema } from '../workshop/signature.ts';
import type { UnitCard } from '../battle/view/unitCard.ts';
import { commandSchema } from '../api/commands.ts';
import { cosmeticsSchema } from '../api/cosmetics.ts';
import type { WireFrame } from './frameCodec.ts';
import { LIMITS } from '../validation/limits.ts';
import type { NetRefusal, Notice } from '../validation/netRefusal.ts';
import type { Patch } from './patch.ts';
import type { Answer } from '../validation/refusal.ts';
import { codeSchema, EMOTES, pingTargetSchema, ticketSchema } from './room.ts';
import type { FoundRoom, ListedSave, RoomView, ChatLine, Ticket } from './room.ts';
import type { SkirmishView } from '../api/skirmishView.ts';
import { chatSchema, nameSchema, passcodeSchema } from '../validation/typedText.ts';
import { versionSchema } from './version.ts';
import type { ExpeditionView } from '../api/expeditionView.ts';

export const DEFAULT_PORT = 47800;
/** In one request: enough for every run that a host can hold. */
export const MOST_TICKETS = LIMITS.savedRuns;

/** A page's `key` goes with it; see `sealing.ts`. */
export const handshakeSchema = z.object({ version: versionSchema, owner: z.string().max(64).optional() });
export type Handshake = z.infer<typeof handshakeSchema>;

const id = z.int().positive();
const ticketsSchema = z.array(ticketSchema).max(MOST_TICKETS);

const hostRequests = [
  z.strictObject({
    type: z.literal('startSolo'),
    name: nameSchema,
    options: optionsSchema,
    bots: z.int().min(0).lt(LIMITS.seats),
    signatures: signaturesSchema.optional(),
  }),
  z.strictObject({ type: z.literal('openRoom'), name: nameSchema, options: optionsSchema }),
  /** Without a code, the host's only open room. One who holds a ticket to the room gets that place back. */
  z.strictObject({
    type: z.literal('join'),
    name: nameSchema,
    code: codeSchema.optional(),
    passcode: passcodeSchema.optional(),
    tickets: ticketsSchema.optional(),
    spectate: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('rejoin'), ticket: ticketSchema }),
  /** The owner sees every saved run; anyone else, those to which they hold a ticket. A page asks by itself, so it sends only hashes. */
  z.strictObject({ type: z.literal('listSaves'), tokenHashes: z.array(z.hash('sha256')).max(MOST_TICKETS) }),
  /** The name is for an owner who has no place in the run yet. */
  z.strictObject({ type: z.literal('continue'), code: codeSchema, name: nameSchema.optional() }),
  /** A visitor to a dedicated host shows by tickets that the run is theirs. */
  z.strictObject({
    type: z.enum(['deleteSave', 'undeleteSave']),
    code: codeSchema,
    tickets: ticketsSchema.optional(),
  }),
  z.strictObject({ type: z.literal('browse'), on: z.boolean() }),
  /** The page's match so far. It is sent before the answer. */
  z.strictObject({ type: z.literal('replay') }),
  /** The one that the page's room plays by, as a document. It is sent before the answer. */
  z.strictObject({ type: z.literal('ruleset'), id: z.hash('sha256') }),
  /** As `ruleset`, for the one that a new room with these packs would play by. */
  z.strictObject({ type: z.literal('preview'), packs: packIdsSchema }),
] as const;
export type HostRequest = z.infer<(typeof hostRequests)[number]>;

const memberRequests = [
  /** A member's ids count up, and each applies once however often it is sent. */
  z.strictObject({ type: z.literal('command'), id, command: commandSchema }),
  z.strictObject({ type: z.literal('watch'), seat: seatSchema }),
  z.strictObject({ type: z.literal('inspect'), subject: subjectSchema.nullable() }),
  z.strictObject({ type: z.literal('debug'), on: z.boolean() }),
  z.strictObject({ type: z.literal('wear'), cosmetics: cosmeticsSchema }),
  /** Leaving a match keeps the seat for later. Quitting gives it to a bot for good. */
  z.strictObject({ type: z.enum(['leave', 'quit']) }),

  z.strictObject({ type: z.literal('chat'), text: chatSchema }),
  z.strictObject({ type: z.literal('emote'), emote: z.enum(EMOTES) }),
  z.strictObject({ type: z.literal('ping'), target: pingTargetSchema }),
  z.strictObject({ type: z.literal('needHelp'), on: z.boolean() }),

  /** In the lobby. Null stands up to spectate. */
  z.strictObject({ type: z.literal('sit'), seat: seatSchema.nullable() }),
  z.strictObject({ type: z.literal('lobbyReady'), ready: z.boolean() }),
  z.strictObject({ type: z.literal('rename'), name: nameSchema }),
  z.strictObject({ type: z.literal('bring'), signatures: signaturesSchema }),
] as const;
export type MemberRequest = z.infer<(typeof memberRequests)[number]>;

const leaderRequestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('addBot'), seat: seatSchema.optional() }),
  /** Removes a bot from the lobby, or takes its seat out of a match. */
  z.strictObject({ type: z.literal('closeSeat'), seat: seatSchema }),
  /** Gives a bot's seat to a spectator. */
  z.strictObject({ type: z.literal('handSeat'), seat: seatSchema, member: id }),
  z.strictObject({ type: z.enum(['kick', 'promote']), member: id }),
  z.strictObject({ type: z.literal('lock'), locked: z.boolean() }),
  z.strictObject({ type: z.literal('passcode'), passcode: passcodeSchema }),
  z.strictObject({ type: z.literal('options'), options: optionsSchema }),
  z.strictObject({ type: z.enum(['start', 'backToLobby', 'reloadPacks']) }),
]);
export type LeaderRequest = z.infer<typeof leaderRequestSchema>;

export type RoomRequest = MemberRequest | { type: 'lead'; order: LeaderRequest };

export const requestSchema = z.discriminatedUnion('type', [
  ...hostRequests,
  ...memberRequests,
  z.strictObject({ type: z.literal('lead'), order: leaderRequestSchema }),
]);
export type Request = HostRequest | RoomRequest;

/** A page asks this too, because a host hangs up on a message that is far too large to read. */
export function objectionToSize(message: unknown): NetRefusal | null {
  try {
    if (strToU8(JSON.stringify(message) ?? '').length <= LIMITS.messageBytes) return null;
    return { code: 'messageTooLarge', values: { limit: LIMITS.messageBytes / 1000 } };
  } catch {
    // It is nested too deeply to be measured.
    return { code: 'badRequest', values: { field: 'message' } };
  }
}

/** All that a member sees, apart from frames. The host keeps the page's copy in step with patches. */
export interface ClientState {
  room: RoomView | null;
  view: ExpeditionView | null;
  skirmish: SkirmishView | null;
  card: UnitCard | null;
  debug: DebugFigures | null;
}

export function splitView(view: MatchView | null): Pick<ClientState, 'view' | 'skirmish'> {
  return view && 'bout' in view ? { view: null, skirmish: view } : { view, skirmish: null };
}

export const EMPTY_CLIENT_STATE: ClientState = {
  room: null,
  view: null,
  skirmish: null,
  card: null,
  debug: null,
};

export interface Greeting {
  isOwner: boolean;
  /** It may play solo and open rooms here. */
  mayOpenRooms: boolean;
  /** A room that the owner's page should go straight into. */
  landIn: string | null;
}

export interface Admission {
  ticket: Ticket;
  lastCommand: number;
  chat: ChatLine[];
}

/** The long texts that a host sends in pieces. */
export type Download = 'replay' | 'ruleset' | 'preview';

export interface ClientEvents {
  request(request: Request, answer: (answer: Answer) => void): void;
}

/** Where it is given `received` a page calls it at once, which is how the host knows that it keeps up. */
export interface HostEvents {
  greeting(greeting: Greeting): void;
  /** The patches that follow start from `EMPTY_CLIENT_STATE`. */
  admitted(admission: Admission): void;
  state(patch: Patch, received?: () => void): void;
  frame(battle: number, field: number, wire: WireFrame, received?: () => void): void;
  chat(line: ChatLine): void;
  /** The page is no longer in its room, and did not ask to leave. */
  dismissed(why: Notice): void;
  notice(notice: Notice): void;
  saves(saves: ListedSave[]): void;
  /** What finished matches add to the player's record, as a document. It is sent again until the page has called `stored`. */
  earned(record: string, stored: () => void): void;
  found(rooms: FoundRoom[]): void;
  /** The next piece of a download's text. */
  replay(piece: string, received: () => void): void;
  ruleset(piece: string, received: () => void): void;
  preview(piece: string, received: () => void): void;
  /** How long the text of the room's ruleset is. It comes before the first piece. */
  rulesetLength(length: number): void;
}
