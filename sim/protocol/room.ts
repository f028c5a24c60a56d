/** What a member sees of a room, and what others see of it from outside. */
import { z } from 'zod';
import { DIFFICULTIES, idSchema, stepNumberSchema, tileSchema } from '../../content/schema/terms.ts';
import { packNamesSchema } from '../../content/packLabels.ts';
import type { Cosmetics } from '../api/cosmetics.ts';
import { dateSchema, seatSchema, modeSchema, type RoomOptions } from '../api/options.ts';
import { LIMITS } from '../validation/limits.ts';
import { versionSchema } from './version.ts';

/** Without vowels a code spells no word, and is never taken for a computer's name. */
export const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';
export const CODE_LENGTH = 4;
export const codeSchema = z.string().regex(new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`));

export const EMOTES = ['hello', 'thanks', 'wellPlayed', 'oops', 'thinking', 'hurry'] as const;
export type Emote = (typeof EMOTES)[number];

/** What a ping points at. `seat` is whose board, or in a battle whose field, it is on. */
export const pingTargetSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('tile'), seat: seatSchema, tile: tileSchema }),
  z.strictObject({ kind: z.literal('piece'), seat: seatSchema, piece: z.int().positive() }),
  z.strictObject({ kind: z.literal('fighter'), seat: seatSchema, unit: z.int().positive() }),
  z.strictObject({
    kind: z.literal('card'),
    of: z.enum(['unit', 'item', 'part', 'doctrine', 'event']),
    id: idSchema,
  }),
]);
export type PingTarget = z.infer<typeof pingTargetSchema>;

export type RoomEvent =
  'joined' | 'left' | 'dropped' | 'returned' | 'kicked' | 'stoodIn' | 'leads' | 'changedOptions';

export type ChatContent =
  | { kind: 'chat'; text: string }
  | { kind: 'emote'; emote: Emote }
  | { kind: 'ping'; target: PingTarget }
  | { kind: 'happening'; what: RoomEvent };

/** A line of the room's chat, by or about the member that it names. `id` counts up. */
export type ChatLine = { id: number; member: number; name: string; seat: number | null } & ChatContent;

export interface MemberView {
  id: number;
  name: string;
  /** Null for a spectator. */
  seat: number | null;
  /** `standIn`: away, and a bot plays the seat until they return. */
  state: 'present' | 'away' | 'standIn';
  /** In the lobby. */
  ready: boolean;
  needsHelp: boolean;
  /** The round trip to the host, in milliseconds. */
  ping: number | null;
  cosmetics: Cosmetics;
}

/** `open` is a free seat in the lobby, and one that is out of play in a match. */
export type RoomSeat = { kind: 'open' } | { kind: 'bot'; name: string } | { kind: 'human'; member: number };

export interface RoomView {
  code: string;
  /** False for a solo run, which nobody can join. */
  shared: boolean;
  stage: 'lobby' | 'match';
  /** The id of the ruleset that it plays by. A page that lacks it asks for it. */
  ruleset: string;
  /** The id that its match has in a record. */
  run: string | null;
  /** Ids of members. Nobody leads while no human has a seat. */
  you: number;
  leader: number | null;
  /** The seat that this member last chose to watch. */
  watching: number;
  seats: RoomSeat[];
  members: MemberView[];
  options: RoomOptions;
  locked: boolean;
  /** Empty if there is none. */
  passcode: string;
  /** Links by which others can join, the likeliest first. */
  links: string[];
}

const listingSchema = z.object({
  code: codeSchema,
  leader: z.string().max(LIMITS.nameLength * 2),
  mode: modeSchema.default('expedition'),
  stage: z.enum(['lobby', 'match']),
  round: z.int(),
  difficulty: z.enum(DIFFICULTIES),
  step: stepNumberSchema.optional(),
  packs: packNamesSchema.optional(),
  players: z.int(),
  freeSeats: z.int(),
  spectators: z.int(),
  locked: z.boolean(),
  hasPasscode: z.boolean(),
  needsHelp: z.boolean(),
});
export type Listing = z.infer<typeof listingSchema>;

/** What a host says of itself to those who found it. */
export const directorySchema = z.object({
  version: versionSchema,
  rooms: z.array(listingSchema).max(LIMITS.rooms),
});
export type Directory = z.infer<typeof directorySchema>;

/** `origin` is null for a room on the page's own host. `compatible`: it has the same protocol and vocabulary. */
export type FoundRoom = Listing & { origin: string | null; compatible: boolean };

export const saveSummarySchema = z.object({
  /** The room's code. */
  id: codeSchema,
  mode: modeSchema.default('expedition'),
  trial: z.string().optional(),
  /** In English, if it is a pack's. */
  trialName: z.string().optional(),
  packs: packNamesSchema.optional(),
  shared: z.boolean(),
  difficulty: z.enum(DIFFICULTIES),
  step: stepNumberSchema.optional(),
  daily: dateSchema.optional(),
  round: z.int(),
  rounds: z.int(),
  players: z.array(z.string()),
  /** Milliseconds since 1970. */
  savedAt: z.number(),
});
export type SaveSummary = z.infer<typeof saveSummarySchema>;

/** A saved run as one page sees it. */
export type ListedSave = SaveSummary & { mayDelete: boolean };

/** The secret to which a place in a room belongs. */
export const ticketSchema = z.object({ code: codeSchema, token: z.string().max(64) });
export type Ticket = z.infer<typeof ticketSchema>;
