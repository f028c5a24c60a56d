/** The page's links: always one to its own host, and a second while it is a guest of another. */
import type { HeldTicket } from '../../sim/protocol/documents.ts';
import type { Answer, Greeting, Request } from '../../sim/protocol/messages.ts';
import type { Refusal } from '../../sim/protocol/refusal.ts';
import { VERSION } from '../../sim/protocol/version.ts';
import { postNotice, useConnection } from '../store/connection.ts';
import { useInteraction } from '../store/interaction.ts';
import { useRoom } from '../store/room.ts';
import { codeInLink } from './address.ts';
import { Link } from './link.ts';
import { mirrorFrame, mirrorSight, mirrorTalk } from './mirror.ts';
import { ownerToken } from './profile.ts';
import { dropTabTicket, heldTickets, holdTicket, tabTicket } from './tickets.ts';

let home: Link | null = null;
let away: Link | null = null;

/** What the page has asked to be sent. A host forgets it when the link drops, so it is asked for again. */
export const wanted = { debug: false, browsing: false };

/** The link that is, or would be, in a room. */
export function roomLink(): Link | null {
  return away ?? home;
}

export async function askHome(request: Request): Promise<Answer> {
  return home ? home.request(request) : { code: 'offline' };
}

export async function askRoom(request: Request): Promise<Answer> {
  return away ? away.request(request) : askHome(request);
}

export function openHomeLink(): void {
  const seat = tabTicket();
  const invitation = codeInLink(new URL(location.href));
  useRoom.setState({ invitation });

  let greeting: Greeting | undefined;
  home = openLink(null, async (refusal) => {
    if (refusal) return useConnection.setState({ status: 'refused', refusal });
    if (!home?.socket.connected) return;
    if (wanted.browsing) void askHome({ type: 'browse', on: true });
    await refreshSaves();
    if (useConnection.getState().status === 'connecting') await land(seat, invitation, greeting?.landIn);
    if (!away) useConnection.setState({ status: 'online' });
  });
  home.socket.on('greeting', (given) => {
    greeting = given;
    useConnection.setState({ isOwner: given.isOwner, mayOpenRooms: given.mayOpenRooms });
  });
  home.socket.on('saves', (saves) => useConnection.setState({ saves }));
  home.socket.on('found', (found) => useRoom.setState({ found }));
}

/** A fresh page goes where its link points if it has a place there, or else back to where the tab was. */
async function land(
  seat: HeldTicket | null,
  invitation: string | null,
  landIn?: string | null,
): Promise<void> {
  const invited = invitation && seat?.code !== invitation;
  const ticket = invited ? await ticketFor(null, invitation) : seat;
  if (ticket && !(await enter(ticket.origin, { type: 'rejoin', ticket }))) return;
  dropTabTicket();
  if (landIn) await askHome({ type: 'continue', code: landIn });
}

/** Without a code, the newest place held on that host. */
export async function ticketFor(origin: string | null, code: string | null): Promise<HeldTicket | undefined> {
  return (await heldTickets()).find((held) => held.origin === origin && (code ?? held.code) === held.code);
}

export async function refreshSaves(): Promise<void> {
  const tickets = (await heldTickets()).filter(({ origin }) => origin === null);
  await askHome({ type: 'listSaves', tickets });
}

/** Makes a request that leads into a room, on the page's own host (null) or on another. */
export async function enter(origin: string | null, request: Request): Promise<Answer> {
  if (roomLink()?.ticket) await roomLink()?.leave('leave');
  closeAwayLink();
  if (origin === null) return askHome(request);
  const refusal = (await openAwayLink(origin)) ?? (await askRoom(request));
  if (refusal) closeAwayLink();
  return refusal;
}

function openAwayLink(origin: string): Promise<Answer> {
  return new Promise((settle) => {
    away = openLink(origin, (refusal) => {
      if (!away?.socket.connected && !away?.ticket)
        settle(refusal ?? { code: 'unreachable', values: { address: origin } });
      else if (refusal) giveUpRoom(refusal);
      else if (away.socket.connected) {
        useConnection.setState({ status: 'online' });
        settle(null);
      }
    });
  });
}

function closeAwayLink(): void {
  if (!away) return;
  away.close();
  away = null;
  useConnection.setState({ status: home?.socket.connected ? 'online' : 'reconnecting' });
}

/** Tidies up once the page is out of its room, whoever decided that. */
export function cameOut(): void {
  dropTabTicket();
  closeAwayLink();
  useRoom.setState({ talk: [], heard: null });
  void refreshSaves();
}

function giveUpRoom(why: Refusal<string>): void {
  postNotice(why);
  void roomLink()?.leave('leave');
  cameOut();
}

/** `changed` hears of each time that the link comes up or goes down, and of a refusal to let it connect. */
function openLink(origin: string | null, changed: (refusal: Answer) => void | Promise<void>): Link {
  const handshake = { version: VERSION, owner: origin === null ? ownerToken() : undefined };
  const link = new Link(origin ?? location.origin, handshake, {
    saw: mirrorSight,
    sawFrame: mirrorFrame,
    up(rejoinRefusal) {
      if (rejoinRefusal) giveUpRoom(rejoinRefusal);
      void changed(null);
    },
    down(refusal) {
      if (link === roomLink() && useConnection.getState().status === 'online')
        useConnection.setState({ status: 'reconnecting' });
      void changed(refusal);
    },
  });
  link.socket.on('admitted', ({ ticket, talk }) => {
    useRoom.setState({ talk, heard: null, invitation: null });
    void holdTicket({ ...ticket, origin });
    const subject = useInteraction.getState().selected;
    if (subject) void link.request({ type: 'inspect', subject });
    if (wanted.debug) void link.request({ type: 'debug', on: true });
  });
  link.socket.on('dismissed', (why) => {
    postNotice(why);
    cameOut();
  });
  link.socket.on('talk', mirrorTalk);
  link.socket.on('notice', postNotice);
  return link;
}
