/** The places that this player holds in rooms, and the one that this tab is in. */
import { heldTicketSchema, TICKETS, type HeldTicket } from '../../sim/protocol/documents.ts';
import { MOST_TICKETS } from '../../sim/protocol/messages.ts';
import { readDocument, writeDocument } from './profile.ts';

const TAB_KEY = 'last-plateau/seat';

/** Tickets only save a player some typing, so a page that cannot read them goes on without. */
export async function heldTickets(): Promise<HeldTicket[]> {
  return (await readDocument(TICKETS).catch(() => null)) ?? [];
}

export async function holdTicket(ticket: HeldTicket): Promise<void> {
  sessionStorage.setItem(TAB_KEY, JSON.stringify(ticket));
  const others = (await heldTickets()).filter(
    ({ origin, code }) => origin !== ticket.origin || code !== ticket.code,
  );
  await writeDocument(TICKETS, [ticket, ...others].slice(0, MOST_TICKETS));
}

/** Where this tab was before it was reloaded. */
export function tabTicket(): HeldTicket | null {
  return heldTicketSchema.safeParse(JSON.parse(sessionStorage.getItem(TAB_KEY) ?? 'null')).data ?? null;
}

export function dropTabTicket(): void {
  sessionStorage.removeItem(TAB_KEY);
}
