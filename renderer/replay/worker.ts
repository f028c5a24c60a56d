/** The sim, off the page's thread. It holds one list of battles at a time: a replay or a rehearsal. */
import '../noEval.ts';
import { expose } from 'comlink';
import { openRuleset, type Ruleset } from '../../content/ruleset.ts';
import type { Inspected } from '../../sim/api/subject.ts';
import { figuresOf, type DebugFigures } from '../../sim/match/figures.ts';
import { earnedInReplay } from '../../sim/record/fromReplay.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import type { BattleList, RecordedBattle } from '../../sim/replay/battleList.ts';
import { verifyReplay } from '../../sim/replay/playback.ts';
import { ReplaySeeker, type SeekTarget, type ReplayFrame } from '../../sim/replay/replaySeeker.ts';
import type { Attempt } from '../../sim/replay/reading.ts';
import { rehearse } from '../../sim/replay/rehearsal.ts';

let seeker: ReplaySeeker | null = null;
let microsPerTick: number | null = null;

type SentRuleset = Pick<Ruleset, 'id' | 'source'>;

let lastRuleset: Ruleset | null = null;

/** Only a ruleset's source can be sent to a worker. */
function openSent({ id, source }: SentRuleset): Ruleset {
  return lastRuleset?.id === id ? lastRuleset : (lastRuleset = openRuleset(source));
}

function load(battleList: BattleList): Attempt<{ battles: RecordedBattle[] }> {
  seeker = new ReplaySeeker(battleList);
  return { ok: true, battles: battleList.battles };
}

const replayWorker = {
  open(sent: SentRuleset, replay: Replay): Attempt<{ battles: RecordedBattle[] }> {
    const played = verifyReplay(openSent(sent), replay);
    return played.ok ? load(played.battleList) : played;
  },

  earned: (sent: SentRuleset, replay: Replay, names: string[]) =>
    earnedInReplay(openSent(sent), replay, names),

  rehearse: (sent: SentRuleset, view: ExpeditionView, seat: number, variant: number) =>
    load(rehearse(openSent(sent), view, seat, variant)),

  show(
    target: SeekTarget,
    subject: Inspected | null,
    wantsDebug: boolean,
  ): ReplayFrame & { debug: DebugFigures | null } {
    if (!seeker) throw new Error('Nothing is loaded');
    const began = performance.now();
    const { match, ticksRun } = seeker.seek(target);
    if (ticksRun > 0) microsPerTick = Math.round(((performance.now() - began) * 1000) / ticksRun);
    const debug = wantsDebug ? { ...figuresOf(match, target.tick), microsPerTick } : null;
    return { ...seeker.frame(subject), debug };
  },
};
export type ReplayWorker = typeof replayWorker;

expose(replayWorker);
