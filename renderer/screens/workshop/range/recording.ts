import { frameOf } from '../../../../sim/battle/view/buildFrame.ts';
import type { Battle } from '../../../../sim/battle/state.ts';
import type { Layout } from '../../../../sim/board/layout.ts';
import { at } from '../../../../sim/lookup.ts';
import type { BattleEvent, Frame } from '../../../../sim/battle/view/frame.ts';
import type { Design } from '../../../../sim/workshop/design.ts';
import {
  rangeSpec,
  runTrial,
  type RangeReport,
  type RangeTarget,
} from '../../../../sim/workshop/testRange.ts';
import { shownRuleset } from '../../../shownRuleset.ts';

/** As often as a host sends them. */
const TICKS_A_FRAME = 3;

/** A trial that has been played out, with the frames to show it by. */
export interface Recording {
  layout: Layout;
  frames: Frame[];
  report: RangeReport;
}

export function recordTrial(design: Design, target: RangeTarget): Recording {
  const spec = rangeSpec(shownRuleset(), design, target);
  const frames: Frame[] = [];
  const events: BattleEvent[] = [];
  let tried: Battle | undefined;
  const keepFrame = (battle: Battle) => frames.push(frameOf(battle, 0, events.splice(0)));
  const report = runTrial(shownRuleset(), spec, (battle) => {
    tried = battle;
    events.push(...at(battle.fields, 0).events);
    if (battle.tick % TICKS_A_FRAME === 1) keepFrame(battle);
  });
  if (tried && tried.tick !== frames.at(-1)?.tick) keepFrame(tried);
  // Dummies are set down on gates, which would be drawn over them.
  return { layout: { ...at(spec.fields, 0).layout, gates: [] }, frames, report };
}
