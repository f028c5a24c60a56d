/** The one boss bar and the one pool of life that all fields of a boss battle share. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { at, remembered } from '../../lookup.ts';
import { clamp, TICKS_PER_SECOND, toTicks } from '../../measures.ts';
import type { Assault, Battle, Unit } from '../state.ts';
import type { Tick } from '../tick.ts';
import { isStanding } from '../units/units.ts';

export function isDraining(ruleset: Ruleset, now: number): boolean {
  return now >= toTicks(ruleset.battle.assault.drainAfterSeconds);
}

/** Every boss began the tick with the bar's health, so the bar loses the sum of what they lost. */
export function shareBossBar(battle: Battle, assault: Assault): void {
  const bosses: Unit[] = [];
  for (const field of battle.fields)
    for (const unit of field.teams[1].units) if (unit.bar > 0) bosses.push(unit);
  const lost = bosses.reduce((sum, boss) => sum + assault.bossHealth - boss.health, 0);
  assault.bossHealth = clamp(assault.bossHealth - lost, 0, assault.bossMaxHealth);
  if (!bosses.every(isStanding)) assault.bossHealth = 0;
  for (const boss of bosses) boss.health = assault.bossHealth;
}

export function drainPool(battle: Battle, assault: Assault): void {
  const { drainAfterSeconds, drainPercent } = battle.ruleset.battle.assault;
  const seconds = Math.max(0, Math.trunc(battle.tick / TICKS_PER_SECOND) - drainAfterSeconds);
  const drained = Math.trunc((assault.maxLife * drainPercent * seconds) / 100);
  let leaked = 0;
  for (const field of battle.fields) for (const leak of field.leaks) leaked += leak.life;
  assault.life = Math.max(0, assault.maxLife - leaked - drained);
}

/** A boss's thresholds, the highest first. Phase n begins at the nth. */
const thresholdsOf = remembered(({ rules }: Kit) => {
  const thresholds = new Set(rules.flatMap(({ phaseBelow }) => phaseBelow ?? []));
  return [...thresholds].toSorted((a, b) => b - a);
});

export function isPhaseAwake(boss: Unit, phaseBelow: number): boolean {
  return thresholdsOf(boss.kit).indexOf(phaseBelow) < boss.phase;
}

export function beginPhases(tick: Tick): void {
  for (const boss of tick.unitIndex.bosses) {
    const threshold = thresholdsOf(boss.kit)[boss.phase];
    if (threshold === undefined || boss.health * 100 > boss.stats.health * threshold) continue;
    boss.phase++;
    tick.field.events.push({ tick: tick.now, type: 'phase', unit: boss.id, phase: boss.phase });
    boss.kit.rules.forEach(({ effect, phaseBelow }, rule) => {
      if (phaseBelow !== threshold) return;
      if (effect.seconds !== undefined) at(boss.uses, rule).readyAt = tick.now + toTicks(effect.seconds);
      if (effect.on === 'start')
        tick.occasions.push({ holder: boss, rule, other: null, amount: 0, depth: 1 });
    });
  }
}
