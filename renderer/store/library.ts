/** The player's own designs and armies. Every change is saved as it is made. */
import { create } from 'zustand';
import { ARMIES, DESIGNS, type StoredArmy, type StoredDesign } from '../../sim/protocol/library.ts';
import type { NetRefusal } from '../../sim/protocol/netRefusal.ts';
import { faultsOfDesign, type Design } from '../../sim/workshop/design.ts';
import { Shelf, withChanges } from '../net/shelf.ts';
import { useConnection } from './connection.ts';

interface Library {
  status: 'unread' | 'read' | 'unreachable';
  /** Every part that these name exists, so each has a kit and a cost. They may still have faults. */
  designs: StoredDesign[];
  armies: StoredArmy[];
  /** How many stored entries name a part that this game lacks. They stay stored, and are not listed. */
  foreign: number;
  /** How many saves are under way. */
  saving: number;
  /** Why a change is not stored yet. It is tried again with the next, and when the host is back. */
  failure: NetRefusal | null;
}

export const useLibrary = create<Library>(() => ({
  status: 'unread',
  designs: [],
  armies: [],
  foreign: 0,
  saving: 0,
  failure: null,
}));

const designShelf = new Shelf(DESIGNS);
const armyShelf = new Shelf(ARMIES);

function isOfThisGame(design: Design): boolean {
  return faultsOfDesign(design).every(({ fault }) => fault !== 'unknownPart' && fault !== 'notAChassis');
}

/** A screen that shows the library calls this when it opens. */
export async function readLibrary(): Promise<void> {
  try {
    await Promise.all([designShelf.read(), armyShelf.read()]);
    // Taken only now, since the player may edit one list while the other is still on its way.
    const [allDesigns, allArmies] = [designShelf.entries, armyShelf.entries];
    const designs = allDesigns.filter(({ design }) => isOfThisGame(design));
    const armies = allArmies.filter(({ army }) => army.units.every(isOfThisGame));
    const foreign = allDesigns.length - designs.length + allArmies.length - armies.length;
    useLibrary.setState({ status: 'read', designs, armies, foreign });
  } catch {
    useLibrary.setState(({ status }) => ({ status: status === 'read' ? status : 'unreachable' }));
  }
}

/** `crypto.randomUUID` is not offered to a guest's page, which comes over plain HTTP. */
export function newEntryId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join('-');
}

async function track(...saves: Promise<NetRefusal | null>[]): Promise<void> {
  useLibrary.setState(({ saving }) => ({ saving: saving + 1 }));
  const failure = (await Promise.all(saves)).find((refusal) => refusal !== null) ?? null;
  useLibrary.setState(({ saving }) => ({ saving: saving - 1, failure }));
}

/** Adds or replaces the design of that id. Null removes it. */
export function putDesign(id: string, entry: Omit<StoredDesign, 'id'> | null): Promise<void> {
  const changes = new Map([[id, entry && { ...entry, id }]]);
  useLibrary.setState(({ designs }) => ({ designs: withChanges(designs, changes) }));
  return track(designShelf.save(changes), armyShelf.save());
}

export function putArmy(id: string, entry: Omit<StoredArmy, 'id'> | null): Promise<void> {
  const changes = new Map([[id, entry && { ...entry, id }]]);
  useLibrary.setState(({ armies }) => ({ armies: withChanges(armies, changes) }));
  return track(designShelf.save(), armyShelf.save(changes));
}

useConnection.subscribe(({ status }, before) => {
  if (status !== 'online' || before.status === 'online') return;
  const library = useLibrary.getState();
  if (library.status === 'unreachable') void readLibrary();
  if (library.failure) void track(designShelf.save(), armyShelf.save());
});
