/** Copies what a host sends into the stores. */
import type { Ruleset } from '../../content/ruleset.ts';
import { EMPTY_CLIENT_STATE, type ClientState } from '../../sim/protocol/messages.ts';
import { showRuleset } from '../shownRuleset.ts';
import { showMeasurements } from '../store/connection.ts';
import { showFrame, type ReceivedFrame } from '../store/frames.ts';
import { showMatch, useMatch } from '../store/match.ts';
import { showRoom, useRoom } from '../store/room.ts';

let latest = EMPTY_CLIENT_STATE;
let roomRuleset: Ruleset | null = null;
let isLent = false;

/** A replay or a rehearsal fills the stores for now, and what the host sends meanwhile waits. */
export function lendStores(): void {
  isLent = true;
}

export function takeStoresBack(): void {
  isLent = false;
  showFrame(null);
  showMatch({ watching: latest.room?.watching ?? 0 });
  mirrorState(latest);
}

/** No view is ever in the stores while another ruleset than its own is shown. */
export function mirrorRoom(state: ClientState, ruleset: Ruleset | null): void {
  if (ruleset !== roomRuleset) {
    if (latest.view ?? latest.skirmish) mirrorState({ ...state, view: null, skirmish: null, card: null });
    showRuleset((roomRuleset = ruleset));
  }
  mirrorState(state);
}

function mirrorState(state: ClientState): void {
  latest = state;
  if (isLent) return;
  const { room, view, skirmish, card, debug } = state;
  const before = useRoom.getState().room;
  showRoom(room);

  const match = useMatch.getState();
  // The page looks at a seat at once, so it follows the host's record of that only when the record moves.
  const watching = room && room.watching !== before?.watching ? room.watching : match.watching;
  showMatch({ view, skirmish, card, watching });
  // Battle ids start again in the next match, which may follow with no title screen between.
  const isOtherMatch = (!view && !skirmish) || room?.code !== before?.code;
  if (isOtherMatch) showFrame(null);

  const ping = room?.members.find(({ id }) => id === room.you)?.ping ?? null;
  showMeasurements({ ping, debug });
}

export function mirrorFrame(frame: ReceivedFrame): void {
  if (!isLent) showFrame(frame);
}
