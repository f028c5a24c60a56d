import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { ui } from '../../text/ui.ts';
import { VERDICT_COLOURS, verdictOf } from '../wave/verdict.ts';
import { actTitleOf, hasActs, hasJustArrived } from '../acts.ts';
import { LateGateBanner } from '../twists/LateGate.tsx';
import styles from './Banner.module.css';

/** Announces a turn of the run once, in the sky over the board. All that it says is also on a panel. */
export function Banner({ view, seat }: { view: ExpeditionView; seat: number }) {
  const announcement = announcementOf(view, seat);
  const lateGate = view.battle?.kind === 'wave' && view.seats[seat]?.wave.lateGate;
  return (
    <>
      {lateGate && <LateGateBanner lateGate={lateGate} className={styles.banner} />}
      {announcement && (
        <p
          key={`${view.round} ${announcement.text}`}
          className={styles.banner}
          style={{ color: announcement.colour }}
          aria-hidden
        >
          {announcement.text}
        </p>
      )}
    </>
  );
}

function announcementOf(view: ExpeditionView, seat: number) {
  const { battle, draft, history, round } = view;
  if (battle?.kind === 'wave') return null;
  if (battle) return { text: ui(`battles.${battle.kind}`), colour: 'var(--red)' };
  // A draft has a title of its own in the same place.
  if (draft) return null;
  if (hasActs(view) && (round === 1 || hasJustArrived(view)))
    return { text: actTitleOf(view, round), colour: 'var(--gold)' };
  const last = roundsFought(history, seat).at(-1);
  if (!last) return null;
  const verdict = verdictOf(last);
  return {
    text: ui(verdict === 'held' ? 'summary.beaconHeld' : `summary.${verdict}`, { count: last.lost }),
    colour: VERDICT_COLOURS[verdict],
  };
}
