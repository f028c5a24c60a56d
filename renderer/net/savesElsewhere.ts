/**
 * The runs on the local network's other hosts in which this player has a seat. Each host is asked, so a run that has
 * ended is not offered. Someone else may hold its address by now, so it is shown no ticket.
 */
import { MOST_TICKETS } from '../../sim/protocol/messages.ts';
import { saveSummarySchema } from '../../sim/protocol/room.ts';
import { tokenHashOf } from '../../sim/protocol/tokenHash.ts';
import { VERSION } from '../../sim/protocol/version.ts';
import { ownRuleset } from '../shownRuleset.ts';
import { dropSavesElsewhere, showSaves } from '../store/connection.ts';
import { Link } from './link.ts';
import { isOnLocalNetwork } from './localNetwork.ts';
import { hostsVisited, ticketsAt } from './tickets.ts';

const HOSTS_ASKED = 4;
const REFRESH_MS = 10_000;
const ignore = () => {};

/** Keeps them in the connection's `saves` until the returned function is called. */
export function watchSavesElsewhere(): () => void {
  const refresh = async () =>
    Promise.all((await hostsVisited()).filter(isOnLocalNetwork).slice(0, HOSTS_ASKED).map(askForSaves));
  const timer = setInterval(() => void refresh(), REFRESH_MS);
  void refresh();
  return () => {
    clearInterval(timer);
    dropSavesElsewhere();
  };
}

async function askForSaves(origin: string): Promise<void> {
  const tokenHashes = (await ticketsAt(origin)).map(tokenHashOf);
  const link = new Link(origin, { version: VERSION }, ownRuleset(), {
    saw: ignore,
    sawFrame: ignore,
    changed: ignore,
    lostRoom: ignore,
  });
  let listed: unknown;
  link.socket.on('saves', (saves) => (listed = saves));
  if (!(await link.firstContact())) await link.request({ type: 'listSaves', tokenHashes });
  link.close();
  // Another computer's answer is not taken on trust, and its runs are deleted there.
  const sound = saveSummarySchema.array().max(MOST_TICKETS).safeParse(listed).data ?? [];
  showSaves(
    sound.map((save) => ({ ...save, mayDelete: false })),
    origin,
  );
}
