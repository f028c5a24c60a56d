/** How this page stands with its host. */
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { DebugFigures } from '../../sim/match/figures.ts';
import type { Refusal } from '../../sim/validation/refusal.ts';
import type { ListedSave } from '../../sim/protocol/room.ts';
import { readOnly } from './readOnly.ts';

/** `origin` is absent for a run on the page's own host. */
export type SavedRun = ListedSave & { origin?: string };

interface ConnectionState {
  /** `connecting` lasts until a reloaded page is back in its seat. `refused` is final, and `refusal` says why. */
  status: 'connecting' | 'online' | 'reconnecting' | 'refused';
  refusal: Refusal<string> | null;
  /** While `reconnecting`: the host is back, but has not continued this page's run yet. */
  isAwaitingRun: boolean;
  /** This page is the app's own window. */
  isOwner: boolean;
  /** False for a guest on a friend's host, who can only join. */
  mayOpenRooms: boolean;
  /** The runs that can be continued, the newest first. */
  saves: SavedRun[];
  /** What the player was told without asking, a failed rejoin included. Each stays until it is dismissed or outdated. */
  notices: (Refusal<string> & { id: number })[];
  /** How much of a room's ruleset has come, while it is being fetched. */
  rulesetPercent: number | null;
  /** The round trip to the room's host, in milliseconds. */
  ping: number | null;
  /** Both are measured only while the debug figures are asked for. */
  bytesPerSecond: number;
  debug: DebugFigures | null;
}

const store = create<ConnectionState>(() => ({
  status: 'connecting',
  refusal: null,
  isAwaitingRun: false,
  isOwner: false,
  mayOpenRooms: false,
  saves: [],
  notices: [],
  rulesetPercent: null,
  ping: null,
  bytesPerSecond: 0,
  debug: null,
}));

export const useConnection = readOnly(store);

/** Replaces the listed runs of one host. Without an origin, those of the page's own. */
export function showSaves(listed: ListedSave[], origin?: string): void {
  const others = useConnection.getState().saves.filter((save) => save.origin !== origin);
  const saves = [...others, ...listed.map((save) => ({ ...save, origin }))];
  store.setState({ saves: saves.toSorted((a, b) => b.savedAt - a.savedAt) });
}

export function dropSavesElsewhere(): void {
  store.setState(({ saves }) => ({ saves: saves.filter(({ origin }) => !origin) }));
}

let noticesPosted = 0;

/** The earlier notices that each one makes untrue. */
const OUTDATES: Partial<Record<string, string[]>> = {
  saveFailed: ['saveFailed', 'saveRecovered'],
  saveRecovered: ['saveFailed', 'saveRecovered', 'leftUnsavedOnHost'],
  leftUnsavedOnHost: ['saveFailed', 'leftUnsavedOnHost'],
  passcodeGuessed: ['passcodeGuessed'],
  packMistake: ['packMistake', 'packsReloaded'],
  packsReloaded: ['packMistake', 'packsReloaded'],
};

export function postNotice(notice: Refusal<string>): void {
  withdrawNotices(OUTDATES[notice.code] ?? []);
  store.setState(({ notices }) => ({ notices: [...notices, { ...notice, id: ++noticesPosted }] }));
}

export function withdrawNotices(codes: string[]): void {
  store.setState(({ notices }) => ({ notices: notices.filter(({ code }) => !codes.includes(code)) }));
}

export function dismissNotice(id: number): void {
  store.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

type LinkField = 'status' | 'refusal' | 'isAwaitingRun' | 'isOwner' | 'mayOpenRooms' | 'rulesetPercent';

export function showLinkState(changes: Partial<Pick<ConnectionState, LinkField>>): void {
  store.setState(changes);
}

/** Listeners hear of it only if something differs. */
export function showMeasurements(
  changes: Partial<Pick<ConnectionState, 'ping' | 'bytesPerSecond' | 'debug'>>,
): void {
  const next = { ...store.getState(), ...changes };
  if (!shallow(next, store.getState())) store.setState(next);
}
