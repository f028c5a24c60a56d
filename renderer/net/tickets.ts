/** The places that this player holds in rooms, and the one that this tab is in. */
import { MOST_TICKETS } from '../../sim/protocol/messages.ts';
import { heldTicketSchema, TICKETS, type HeldTicket } from '../../sim/stored/tickets.ts';
import { StoredDocument } from './storedDocument.ts';

const TAB_KEY = 'last-plateau/seat';

const tickets = new StoredDocument(TICKETS, []);

/** The newest first, and as many as one request may show. */
export async function ticketsAt(origin: string | null): Promise<HeldTicket[]> {
  return (await tickets.read()).filter((held) => held.origin === origin).slice(0, MOST_TICKETS);
}

/** The origins of the other hosts, the newest first. */
export async function hostsVisited(): Promise<string[]> {
  return [...new Set((await tickets.read()).flatMap(({ origin }) => origin ?? []))];
}

/** For a room on the page's own host. */
export async function ticketFor(code: string): Promise<HeldTicket | undefined> {
  return (await ticketsAt(null)).find((held) => held.code === code);
}

export async function holdTicket(ticket: HeldTicket): Promise<void> {
  sessionStorage.setItem(TAB_KEY, JSON.stringify(ticket));
  await tickets.change((held) => [
    ticket,
    ...held.filter(({ origin, code }) => origin !== ticket.origin || code !== ticket.code),
  ]);
}

/** Where this tab was before it was reloaded. */
export function tabTicket(): HeldTicket | null {
  return heldTicketSchema.safeParse(JSON.parse(sessionStorage.getItem(TAB_KEY) ?? 'null')).data ?? null;
}

export function dropTabTicket(): void {
  sessionStorage.removeItem(TAB_KEY);
}
