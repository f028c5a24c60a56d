/** The sim, off the page's thread. It holds one film at a time: a replay or a rehearsal. */
import { expose } from 'comlink';
import { figuresOf } from '../../sim/match/figures.ts';
import type { DebugFigures, Inspected } from '../../sim/protocol/messages.ts';
import type { Replay } from '../../sim/protocol/replay.ts';
import type { ExpeditionView } from '../../sim/protocol/view.ts';
import type { Film, Reel } from '../../sim/replay/film.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { Projector, type Shot, type Still } from '../../sim/replay/projector.ts';
import type { Attempt } from '../../sim/replay/reading.ts';
import { rehearse } from '../../sim/replay/rehearsal.ts';

let projector: Projector | null = null;
let microsPerTick: number | null = null;

function load(film: Film): Attempt<{ reels: Reel[] }> {
  projector = new Projector(film);
  return { ok: true, reels: film.reels };
}

const booth = {
  open(replay: Replay): Attempt<{ reels: Reel[] }> {
    const played = verifyReplay(replay);
    return played.ok ? load(played.film) : played;
  },

  rehearse: (view: ExpeditionView, seat: number, take: number) => load(rehearse(view, seat, take)),

  show(shot: Shot, subject: Inspected | null, wantsDebug: boolean): Still & { debug: DebugFigures | null } {
    if (!projector) throw new Error('No film is loaded');
    const began = performance.now();
    const { projection, ticksRun } = projector.wind(shot);
    if (ticksRun > 0) microsPerTick = Math.round(((performance.now() - began) * 1000) / ticksRun);
    const debug = wantsDebug ? { ...figuresOf(projection, shot.tick), microsPerTick } : null;
    return { ...projector.still(subject), debug };
  },
};
export type Booth = typeof booth;

expose(booth);
