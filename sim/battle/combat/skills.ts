import type { Action } from '../../../content/schema/effects.ts';
import type { Skill } from '../../blueprint/kit.ts';
import { select } from '../effects/selectors.ts';
import { runSteps } from '../effects/steps.ts';
import { TICKS_PER_SECOND, toTicks } from '../../measures.ts';
import type { SkillState } from '../view/unitCard.ts';
import { castingCharge } from './charge.ts';
import type { Unit } from '../state.ts';
import { AFRAID, canAct, HARMFUL, hasAny, isSilenced } from '../statuses/statuses.ts';
import { redeployPlacedSummons } from '../units/summons.ts';
import { foesOf, intend, isThinking, notify, notifySide, originOf, type Origin, type Tick } from '../tick.ts';
import { mayDecide } from '../work.ts';

/** A skill's steps have slots of their own, after any that the unit's rules can have. */
const FIRST_SKILL_SLOT = 1000;

export function castSkills(tick: Tick): void {
  for (const unit of tick.unitIndex.casters) {
    const { skill } = unit.kit;
    if (!skill || !isThinking(tick, unit) || !canAct(unit) || hasAny(unit, AFRAID)) continue;
    if (mayDecide(tick, unit.side) && skillState(tick, unit, skill) === 'ready') cast(tick, unit, skill);
  }
}

export function cooldownOf(skill: Skill): number {
  return Math.max(TICKS_PER_SECOND, toTicks(skill.cooldown));
}

export function skillState(tick: Tick, unit: Unit, skill: Skill): SkillState {
  if (unit.channel) return 'running';
  if (isSilenced(unit)) return 'silenced';
  if (tick.now < unit.skillReadyAt) return 'cooling';
  if (unit.charge < castingCharge(tick.ruleset, skill, unit.stats.capacity)) return 'charging';
  if (isUseful(tick, unit, skill)) return 'ready';
  const wanted = skill.needs ?? skill.steps[0]?.to;
  const isForFriends = typeof wanted === 'object' ? wanted.who !== 'foes' : skill.steps[0]?.do.every(isAid);
  return isForFriends ? 'noFriend' : 'noFoe';
}

function skillOrigin(unit: Unit, skill: Skill, depth = 0): Origin {
  const origin = originOf(unit, { kind: 'part', id: skill.part }, 'effect');
  origin.level = skill.level;
  origin.slot = FIRST_SKILL_SLOT;
  origin.depth = depth;
  return origin;
}

function isUseful(tick: Tick, unit: Unit, skill: Skill): boolean {
  const origin = skillOrigin(unit, skill);
  if (skill.needs) return select(tick, origin, skill.needs, 'peek').length > 0;
  const [first] = skill.steps;
  if (!first) return false;
  return select(tick, origin, first.to, 'peek').some((target) =>
    first.do.some((action) => (isAid(action) ? needsAid(action, target) : foesOf(tick, unit).length > 0)),
  );
}

function isAid({ act }: Action): boolean {
  return act === 'repair' || act === 'charge' || act === 'cleanse' || act === 'redeploy';
}

function needsAid({ act }: Action, unit: Unit): boolean {
  if (act === 'repair') return unit.health < unit.stats.health;
  if (act === 'charge') return unit.charge < unit.stats.capacity;
  return act === 'cleanse' ? hasAny(unit, HARMFUL) : unit.state === 'wreck';
}

function cast(tick: Tick, unit: Unit, skill: Skill): void {
  const origin = skillOrigin(unit, skill);
  // Paid as an intent, so that no foe who decides later in this tick sees the charge already gone.
  intend(tick, origin, { act: 'drain', amount: skill.cost }, [unit]);
  unit.skillReadyAt = tick.now + cooldownOf(skill);
  perform(tick, origin, skill);
  notify(tick, unit, 'cast', null);
  notifySide(tick, unit.side, 'allyCast', unit, 0);
  redeployPlacedSummons(tick, unit);
}

/** It counts as one effect deeper, so that a skill which recasts itself comes to an end. */
export function recast(tick: Tick, unit: Unit, depth: number): void {
  const { skill } = unit.kit;
  if (!skill || depth >= tick.ruleset.battle.effectDepth || unit.channel || isSilenced(unit)) return;
  if (isUseful(tick, unit, skill)) perform(tick, skillOrigin(unit, skill, depth + 1), skill);
}

function perform(tick: Tick, origin: Origin, skill: Skill): void {
  const { holder } = origin;
  holder.tally.casts++;
  tick.field.stirredAt = tick.now;
  tick.field.events.push({ tick: tick.now, type: 'cast', unit: holder.id, skill: skill.part });
  runSteps(tick, origin, skill.steps);
}
