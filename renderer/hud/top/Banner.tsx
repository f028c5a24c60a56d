import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { ui } from '../../text/ui.ts';
import { VERDICT_COLOURS, verdictOf } from '../wave/verdict.ts';
import styles from './Banner.module.css';

/** Announces a turn of the run once, in the sky over the board. All that it says is also on a panel. */
export function Banner({ view, seat }: { view: ExpeditionView; seat: number }) {
  const announcement = announcementOf(view, seat);
  return (
    announcement && (
      <p
        key={`${view.round} ${announcement.text}`}
        className={styles.banner}
        style={{ color: announcement.colour }}
        aria-hidden
      >
        {announcement.text}
      </p>
    )
  );
}

function announcementOf({ battle, draft, history }: ExpeditionView, seat: number) {
  if (battle)
    return battle.kind === 'wave' ? null : { text: ui(`battles.${battle.kind}`), colour: 'var(--red)' };
  const last = roundsFought(history, seat).at(-1);
  // A draft has a title of its own in the same place.
  if (!last || draft) return null;
  const verdict = verdictOf(last);
  return {
    text: ui(verdict === 'held' ? 'summary.beaconHeld' : `summary.${verdict}`, { count: last.lost }),
    colour: VERDICT_COLOURS[verdict],
  };
}
