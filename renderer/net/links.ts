/** The page's links: always one to its own host, and a second while it is a guest of another. */
import type { Cosmetics } from '../../sim/api/cosmetics.ts';
import type { Request } from '../../sim/protocol/messages.ts';
import type { Refusal, Answer } from '../../sim/validation/refusal.ts';
import { tokenHashOf } from '../../sim/protocol/tokenHash.ts';
import { VERSION } from '../../sim/protocol/version.ts';
import { ownRuleset } from '../shownRuleset.ts';
import { postNotice, showLinkState, showSaves, withdrawNotices } from '../store/connection.ts';
import { useInteraction } from '../store/interaction.ts';
import { addChatLine, resetChat, showFoundRooms, useRoom } from '../store/room.ts';
import { spendInvitation } from './invitation.ts';
import { Link } from './link.ts';
import { mirrorFrame, mirrorRoom } from './mirror.ts';
import { ownerToken } from './profile.ts';
import { dropTabTicket, holdTicket, tabTicket, ticketFor, ticketsAt } from './tickets.ts';

let home: Link | null = null;
let away: Link | null = null;
let hasLanded = false;
/** The codes of the notices that say why the page is not in its room. */
const exitsTold: string[] = [];

/** What the page has asked to be sent. A host forgets it when the link drops, so it is asked for again. */
export const wanted = { debug: false, browsing: false };

let cosmetics: Cosmetics = {};
let takeEarned = (_record: string) => Promise.resolve(false);

/** `take` is given what finished matches have earned the player, on any host, and says whether it has stored that. */
export function onEarned(take: typeof takeEarned): void {
  takeEarned = take;
}

/** In this room and in the later ones. */
export function wear(chosen: Cosmetics): void {
  if (chosen.livery === cosmetics.livery && chosen.beacon === cosmetics.beacon) return;
  cosmetics = chosen;
  if (roomLink()?.ticket) void askRoom({ type: 'wear', cosmetics });
}

export function homeLink(): Link | null {
  return home;
}

/** The link that is, or would be, in a room. */
export function roomLink(): Link | null {
  return away?.ticket ? away : home;
}

export async function askHome(request: Request): Promise<Answer> {
  return home ? home.request(request) : { code: 'offline' };
}

export async function askRoom(request: Request): Promise<Answer> {
  return away?.ticket ? away.request(request) : askHome(request);
}

export async function refreshSaves(): Promise<void> {
  await askHome({ type: 'listSaves', tokenHashes: (await ticketsAt(null)).map(tokenHashOf) });
}

export function openHomeLink(): void {
  let landing: Promise<void> | undefined;
  home = openLink(null);
  home.socket.on('greeting', ({ isOwner, mayOpenRooms, landIn }) => {
    showLinkState({ isOwner, mayOpenRooms });
    if (wanted.browsing) void askHome({ type: 'browse', on: true });
    if (landing) void refreshSaves();
    landing ??= land(landIn);
  });
  home.socket.on('saves', (saves) => showSaves(saves));
  home.socket.on('found', showFoundRooms);
}

export function wakeLinks(): void {
  home?.wake();
  away?.wake();
}

/** A fresh page goes where its link points if it has a place there, or else back to where the tab was. */
async function land(offered: string | null): Promise<void> {
  await refreshSaves();
  const { invitation } = useRoom.getState();
  const ticket = invitation ? await ticketFor(invitation) : tabTicket();
  dropTabTicket();
  if (offered) await enter(null, { type: 'continue', code: offered });
  else if (ticket) {
    const refusal = await enter(ticket.origin, { type: 'rejoin', ticket });
    if (refusal && !invitation) tellExit(refusal);
  }
  hasLanded = true;
  showStatus();
}

/** Makes a request that leads into a room, on the page's own host (null) or on another. */
export async function enter(origin: string | null, request: Request): Promise<Answer> {
  if (roomLink()?.ticket) await goOut('leave');
  closeAwayLink();
  if (origin === null) return home ? home.enter(request) : { code: 'offline' };

  const link = openLink(origin);
  away = link;
  const refusal = (await link.firstContact()) ?? (await link.enter(request));
  if (refusal && away === link) closeAwayLink();
  return refusal;
}

export async function goOut(how: 'leave' | 'quit'): Promise<void> {
  await roomLink()?.leave(how);
  await cameOut();
}

function tellExit(why: Refusal<string>): void {
  exitsTold.push(why.code);
  postNotice(why);
}

function thrownOut(why: Refusal<string>): void {
  tellExit(why);
  void cameOut();
}

function cameOut(): Promise<void> {
  dropTabTicket();
  closeAwayLink();
  withdrawNotices(['passcodeGuessed', 'saveRecovered']);
  resetChat([]);
  return refreshSaves();
}

function closeAwayLink(): void {
  away?.close();
  away = null;
  showStatus();
}

function showStatus(): void {
  const refusal = home?.refusal ?? null;
  const { isAwaitingRun = false, rulesetPercent = null } = roomLink() ?? {};
  showLinkState({ isAwaitingRun, rulesetPercent });
  if (refusal) showLinkState({ status: 'refused', refusal });
  else if (hasLanded) showLinkState({ status: roomLink()?.isUp ? 'online' : 'reconnecting' });
}

function openLink(origin: string | null): Link {
  const handshake = { version: VERSION, owner: origin === null ? ownerToken() : undefined };
  const link = new Link(origin ?? location.origin, handshake, ownRuleset(), {
    saw: mirrorRoom,
    sawFrame: mirrorFrame,
    changed: showStatus,
    lostRoom: thrownOut,
  });
  link.socket.on('admitted', ({ ticket, chat }) => {
    spendInvitation();
    withdrawNotices(exitsTold.splice(0));
    resetChat(chat);
    void holdTicket({ ...ticket, origin });
    const subject = useInteraction.getState().selected;
    if (subject) void link.request({ type: 'inspect', subject });
    if (wanted.debug) void link.request({ type: 'debug', on: true });
    void link.request({ type: 'wear', cosmetics });
  });
  link.socket.on('earned', (record, stored) => {
    void takeEarned(record).then((isStored) => isStored && stored());
  });
  link.socket.on('chat', addChatLine);
  link.socket.on('notice', postNotice);
  return link;
}
