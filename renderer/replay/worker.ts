/** The sim, off the page's thread. It holds one film at a time: a replay or a rehearsal. */
import { expose } from 'comlink';
import { openRuleset, type Ruleset } from '../../content/ruleset.ts';
import type { Inspected } from '../../sim/api/subject.ts';
import { figuresOf, type DebugFigures } from '../../sim/match/figures.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import type { Film, Reel } from '../../sim/replay/battleList.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { Projector, type Shot, type Still } from '../../sim/replay/replaySeeker.ts';
import type { Attempt } from '../../sim/replay/reading.ts';
import { rehearse } from '../../sim/replay/rehearsal.ts';

let projector: Projector | null = null;
let microsPerTick: number | null = null;

type SentRuleset = Pick<Ruleset, 'id' | 'source'>;

let lastRuleset: Ruleset | null = null;

/** Only a ruleset's source can be sent to a worker. */
function rulesetOf({ id, source }: SentRuleset): Ruleset {
  return lastRuleset?.id === id ? lastRuleset : (lastRuleset = openRuleset(source));
}

function load(film: Film): Attempt<{ reels: Reel[] }> {
  projector = new Projector(film);
  return { ok: true, reels: film.reels };
}

const booth = {
  open(sent: SentRuleset, replay: Replay): Attempt<{ reels: Reel[] }> {
    const played = verifyReplay(rulesetOf(sent), replay);
    return played.ok ? load(played.film) : played;
  },

  rehearse: (sent: SentRuleset, view: ExpeditionView, seat: number, take: number) =>
    load(rehearse(rulesetOf(sent), view, seat, take)),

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
