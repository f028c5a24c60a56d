/** Takes off the screen what was about a match, a room or an attempt that is now past. */
import { acceptedStore } from '../store/accepted.ts';
import { useMatch } from '../store/match.ts';
import { useRoom } from '../store/room.ts';
import { closeDialog, useDialog, type DialogId } from '../kit/dialogs.ts';
import { clearRefusal } from '../kit/notices.ts';

const ABOUT_A_MATCH = new Set<DialogId | null>(['menu', 'skirmishMenu', 'room', 'briefing', 'report']);
const ABOUT_REPLAYS = new Set<DialogId | null>(['replays', 'replayResults']);

/** Returns the function that stops it. */
export function clearWhatIsOutdated(): () => void {
  const stops = [
    useMatch.subscribe(({ view, skirmish }, before) => {
      const hasGone = (before.view && !view) || (before.skirmish && !skirmish);
      if (hasGone && ABOUT_A_MATCH.has(useDialog.getState().open)) closeDialog();
    }),
    useRoom.subscribe(({ room }, before) => {
      if (!room || room.code === before.room?.code) return;
      clearRefusal();
      if (ABOUT_REPLAYS.has(useDialog.getState().open)) closeDialog();
    }),
    acceptedStore.subscribe(clearRefusal),
  ];
  return () => stops.forEach((stop) => stop());
}
