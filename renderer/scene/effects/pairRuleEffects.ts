/** A boss's pair rule in the scene: a shell round both bosses and a link between them while it holds. */
import { Vector3 } from 'three';
import type { PairFrame, PairStatus } from '../../../sim/battle/view/frame.ts';
import { pairRuleName } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { bodyOf } from '../actors/actor.ts';
import type { Fighter } from '../actors/fighter.ts';
import type { Fighters } from '../actors/Fighters.ts';
import type { Captions } from '../badges/Captions.ts';
import { pulse } from '../motion.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS } from '../paint/palette.ts';
import type { EffectPool } from './EffectPool.ts';
import { debris, nova, pillar } from './impactEffects.ts';

const here = new Vector3();
const middle = new Vector3();
const bead = new Vector3();

const BEADS = 5;

/** A half that has done its part turns its end of the link green. */
export function paintPairRule(brush: Brush, pair: PairFrame, fighters: Fighters, now: number): void {
  if (pair.status !== 'holds') return;
  const bosses = [...fighters.all()].filter(({ isPresent, unit }) => isPresent && unit.look.kind === 'boss');
  middle.set(0, 0, 0);
  for (const boss of bosses) middle.addScaledVector(bodyOf(boss, here), 1 / bosses.length);
  middle.y += 1.5;
  for (const boss of bosses) {
    const { seat } = boss.unit;
    const isDone = seat !== pair.markedSeat && (seat === pair.westSeat ? pair.west : pair.east) === 100;
    const colour = isDone ? COLOURS.mint : COLOURS.red;
    bodyOf(boss, here);
    brush.glow(here, boss.model.radius + 0.5, colour, 0.16 + 0.08 * pulse(now, 1.5), 0);
    brush.stamp('ring', boss.pose, 2 + 0.1 * pulse(now, 1.5), colour);
    brush.streak(here, middle, 0.09, colour, 0.8, 0.3);
    for (let index = 0; index < BEADS; index++)
      brush.glow(bead.lerpVectors(middle, here, (now * 0.5 + index / BEADS) % 1), 0.17, colour);
  }
}

export function showPairStatus(
  boss: Fighter,
  status: PairStatus,
  effects: EffectPool,
  captions: Captions,
): void {
  const colour = status === 'beaten' ? COLOURS.mint : COLOURS.red;
  effects.play(nova, { from: boss.pose, colour, size: 3 });
  if (status === 'beaten') effects.play(debris, { from: bodyOf(boss, here), colour, size: 2 });
  else effects.play(pillar, { from: boss.pose, colour, size: 2 });
  if (status === 'missed') effects.quake();
  const words = t(`pairRule:statuses.${status}`, { name: pairRuleName(boss.unit.look.id) });
  captions.say(boss, words, colour, effects.now);
}
