/** Copies what a host sends into the room's store and the link's feed. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { ClientState } from '../../sim/protocol/messages.ts';
import { showMeasurements } from '../store/connection.ts';
import { showCosmetics } from '../store/cosmetics.ts';
import type { ReceivedFrame } from '../store/frames.ts';
import { MatchFeed } from '../store/matchFeeds.ts';
import { showRoom, useRoom } from '../store/room.ts';

const feed = new MatchFeed();

export function mirrorRoom(
  { room, view, skirmish, card, debug }: ClientState,
  ruleset: Ruleset | null,
): void {
  const before = useRoom.getState().room;
  showRoom(room);
  if (room !== before) showCosmetics(room);

  // The page looks at a seat at once, so it follows the host's record of that only when the record moves.
  const watching = room && room.watching !== before?.watching ? room.watching : feed.state.watching;
  // Battle ids start again in the next match, which may follow with no title screen between.
  const isOtherMatch = (!view && !skirmish) || room?.code !== before?.code;
  const frame = isOtherMatch ? null : feed.state.frame;
  feed.update({ ruleset, view, skirmish, card, watching, frame, debug });

  showMeasurements({ ping: room?.members.find(({ id }) => id === room.you)?.ping ?? null });
}

export function mirrorFrame(frame: ReceivedFrame): void {
  feed.update({ frame });
}
