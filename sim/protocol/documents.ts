/** How anything is stored, on disk or in a browser: JSON that names its format and version. */
import { z } from 'zod';
import { LADDER } from './ladder.ts';
import { ARMIES, DESIGNS } from './library.ts';
import { MOST_TICKETS } from './messages.ts';
import type { NetRefusal } from './netRefusal.ts';
import { ticketSchema } from './room.ts';

export interface DocumentFormat<Data> {
  name: string;
  /** Of the newest version. */
  schema: z.ZodType<Data>;
  /** The first turns version 1 into version 2, and so on. */
  upgrades: ((data: unknown) => unknown)[];
}

export type Reading<Data> = { ok: true; data: Data } | { ok: false; refusal: NetRefusal };

export function versionOf(format: DocumentFormat<unknown>): number {
  return format.upgrades.length + 1;
}

export function envelopeOf<Data>(format: DocumentFormat<Data>, data: Data) {
  return { format: `last-plateau/${format.name}`, version: versionOf(format), data };
}

export function formatDocument<Data>(format: DocumentFormat<Data>, data: Data): string {
  return JSON.stringify(envelopeOf(format, data));
}

export function parseDocument<Data>(format: DocumentFormat<Data>, text: string): Reading<Data> {
  const envelope = z.object({
    format: z.literal(`last-plateau/${format.name}`),
    version: z.int().positive(),
    data: z.unknown(),
  });
  try {
    const { version, data } = envelope.parse(JSON.parse(text));
    const supported = versionOf(format);
    if (version > supported)
      return { ok: false, refusal: { code: 'documentNewer', values: { version, supported } } };
    const upgraded = format.upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), data);
    return { ok: true, data: format.schema.parse(upgraded) };
  } catch (error) {
    return { ok: false, refusal: { code: 'documentDamaged', values: { cause: causeOf(error) } } };
  }
}

function causeOf(error: unknown): string {
  const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
  return issue ? `${issue.path.join('.')}: ${issue.message}` : String(error);
}

/** `origin` is null for a room on the page's own host. */
export const heldTicketSchema = ticketSchema.extend({ origin: z.string().max(300).nullable() });
export type HeldTicket = z.infer<typeof heldTicketSchema>;

/** The places that a player holds in rooms, the newest first. */
export const TICKETS: DocumentFormat<HeldTicket[]> = {
  name: 'tickets',
  schema: z.array(heldTicketSchema).max(MOST_TICKETS),
  upgrades: [],
};

/** A player's own documents. The owner's page keeps them on its host, and any other page in its browser. */
export const PROFILE_FORMATS: DocumentFormat<unknown>[] = [TICKETS, DESIGNS, ARMIES, LADDER];
