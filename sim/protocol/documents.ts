/** How anything is stored, on disk or in a browser: JSON that names its format and version. */
import { z } from 'zod';
import { objectionToBulk } from './bulk.ts';
import { check, refuse, type Reading } from './checking.ts';
import { LADDER } from './ladder.ts';
import { ARMIES, DESIGNS } from './library.ts';
import { LIMITS } from './limits.ts';
import { ticketSchema } from './room.ts';

export interface DocumentFormat<Data> {
  name: string;
  /** Of the newest version. */
  schema: z.ZodType<Data>;
  /** The first turns version 1 into version 2, and so on. What one cannot read it passes on, for the schema to refuse. */
  upgrades: ((data: unknown) => unknown)[];
  /** A hash covers its text, so it is written in ASCII, which Unicode normalisation leaves alone. */
  isHashed?: boolean;
}

export function versionOf(format: DocumentFormat<unknown>): number {
  return format.upgrades.length + 1;
}

export function envelopeOf<Data>(format: DocumentFormat<Data>, data: Data) {
  return { format: `last-plateau/${format.name}`, version: versionOf(format), data };
}

export function formatDocument<Data>(format: DocumentFormat<Data>, data: Data): string {
  const text = JSON.stringify(envelopeOf(format, data));
  return format.isHashed ? text.replaceAll(/[\u0080-\uffff]/g, escaped) : text;
}

function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

export const TOO_LARGE = refuse('documentTooLarge', { limit: LIMITS.documentBytes / 1e6 });

const labelSchema = z.object({ format: z.string() });
const envelopeSchema = z.object({ version: z.int().positive(), data: z.unknown() });

export function parseDocument<Data>(format: DocumentFormat<Data>, text: string): Reading<Data> {
  const json = parseJson(text);
  if (!json.ok) return json;
  if (labelSchema.safeParse(json.data).data?.format !== `last-plateau/${format.name}`)
    return refuse('documentForeign');
  const envelope = check(envelopeSchema, json.data, 'documentDamaged');
  if (!envelope.ok) return envelope;

  const { version, data } = envelope.data;
  const supported = versionOf(format);
  if (version > supported) return refuse('documentNewer', { version, supported });
  const upgraded = format.upgrades.slice(version - 1).reduce((older, upgrade) => upgrade(older), data);
  return check(format.schema, upgraded, 'documentDamaged');
}

export function parseJson(text: string): Reading<unknown> {
  const refusal = objectionToBulk(text);
  if (refusal) return { ok: false, refusal };
  try {
    return { ok: true, data: JSON.parse(text) };
  } catch {
    return refuse('documentGarbled');
  }
}

/** `origin` is null for a room on the page's own host. */
export const heldTicketSchema = ticketSchema.extend({ origin: z.string().max(300).nullable() });
export type HeldTicket = z.infer<typeof heldTicketSchema>;

/** The places that a player holds in rooms, the newest first. */
export const TICKETS: DocumentFormat<HeldTicket[]> = {
  name: 'tickets',
  schema: z.array(heldTicketSchema),
  upgrades: [],
};

/** A player's own documents. The owner's page keeps them on its host, and any other page in its browser. */
export const PROFILE_FORMATS: DocumentFormat<unknown>[] = [TICKETS, DESIGNS, ARMIES, LADDER];
