import { z } from 'zod';
import { ticketSchema } from '../protocol/room.ts';
import type { DocumentFormat } from './documents.ts';

/** `origin` is null for a room on the page's own host. */
export const heldTicketSchema = ticketSchema.extend({ origin: z.string().max(300).nullable() });

export type HeldTicket = z.infer<typeof heldTicketSchema>;

/** The places that a player holds in rooms, the newest first. */
export const TICKETS: DocumentFormat<HeldTicket[]> = {
  name: 'tickets',
  schema: z.array(heldTicketSchema),
  upgrades: [],
};
