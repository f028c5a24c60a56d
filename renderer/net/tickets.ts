/** The places that this player holds in rooms, and the one that this tab is in. */
import { heldTicketSchema, TICKETS, type HeldTicket } from '../../sim/protocol/documents.ts';
import { MOST_TICKETS } from '../../sim/protocol/messages.ts';
import { readDocument, writeDocument } from './profile.ts';

const TAB_KEY = 'last-plateau/seat';

/** Tickets only save a player some typing, so a page that cannot read them goes on without. */
async function heldTickets(): Promise<HeldTicket[]> {
  return (await readDocument(TICKETS).catch(() => null)) ?? [];
}

export async function ticketsAt(origin: string | null): Promise<HeldTicket[]> {
  return (await heldTickets()).filter((held) => held.origin === origin);
}

/** For a room on the page's own host. */
export async function ticketFor(code: string): Promise<HeldTicket | undefined> {
  return (await ticketsAt(null)).find((held) => held.code === code);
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
