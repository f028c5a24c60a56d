import { resolve } from './effects/resolve.ts';
import { pulseRules } from './effects/triggers.ts';
import { beginPhases } from './outcome/assault.ts';
import { makeBlocks } from './movement/blocking.ts';
import { planSteps } from './movement/brains.ts';
import { runChannels } from './combat/channels.ts';
import { checkAssault, checkEnding } from './outcome/ending.ts';
import { runMarks } from './combat/runMarks.ts';
import { moveUnits } from './movement/motion.ts';
import { resupply } from './units/redeploy.ts';
import { castSkills } from './combat/skills.ts';
import { spawnEnemies } from './units/spawning.ts';
import type { Battle, Field } from './state.ts';
import { openTick } from './tick.ts';
import { runTimers } from './statuses/timers.ts';
import { fireWeapons } from './combat/weapons.ts';
import { fireTurrets } from './combat/extraShots.ts';
import { runTerrain } from './effects/terrain.ts';
import { sendReserves } from './units/reserves.ts';
import { runPairRule } from './pair/pairRule.ts';
import { countProgress } from './pair/progress.ts';
import { withinEventLimit } from './limits.ts';

/** Plays one tick, in place. */
export function step(battle: Battle): void {
  if (battle.over) return;
  battle.tick++;
  for (const field of battle.fields) {
    field.events = [];
    if (!field.ending) stepField(battle, field);
  }
  if (battle.assault) checkAssault(battle, battle.assault);
  else if (battle.fields.length > 1) sendReserves(battle);
  battle.over = battle.fields.every((field) => field.ending !== null);
}

function stepField(battle: Battle, field: Field): void {
  const tick = openTick(battle.ruleset, field, battle.tick);

  runTimers(tick);
  resupply(tick);
  spawnEnemies(tick, battle.assault);
  beginPhases(tick);

  // Everyone decides from the same state. Nothing that one unit queues here is seen by another.
  pulseRules(tick);
  if (field.pair) runPairRule(battle, tick, field.pair);
  runTerrain(tick);
  runMarks(tick);
  runChannels(tick);
  castSkills(tick);
  planSteps(tick);
  fireWeapons(tick);
  fireTurrets(tick);

  moveUnits(tick);
  makeBlocks(tick);
  resolve(tick);
  if (field.pair) countProgress(tick, field.pair);

  if (!battle.assault) checkEnding(tick, battle.limit);
  field.events = withinEventLimit(field.events);
}
