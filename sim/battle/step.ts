import { resolve } from '../effects/resolve.ts';
import { pulseRules } from '../effects/triggers.ts';
import { beginPhases } from './assault.ts';
import { makeBlocks } from './blocking.ts';
import { planSteps } from './brains.ts';
import { runChannels } from './channels.ts';
import { checkAssault, checkEnding } from './ending.ts';
import { runMarks } from './hazards.ts';
import { moveUnits } from './motion.ts';
import { resupply } from './redeploy.ts';
import { castSkills } from './skills.ts';
import { spawnEnemies } from './spawning.ts';
import type { Battle, Field } from './state.ts';
import { openTick } from './tick.ts';
import { runTimers } from './timers.ts';
import { fireWeapons } from './weapons.ts';

/** Plays one tick, in place. */
export function step(battle: Battle): void {
  if (battle.over) return;
  battle.tick++;
  for (const field of battle.fields) {
    field.events = [];
    if (!field.ending) stepField(battle, field);
  }
  if (battle.assault) checkAssault(battle, battle.assault);
  battle.over = battle.fields.every((field) => field.ending !== null);
}

function stepField(battle: Battle, field: Field): void {
  const tick = openTick(field, battle.tick);

  runTimers(tick);
  resupply(tick);
  spawnEnemies(tick, battle.assault);
  beginPhases(tick);

  // Everyone decides from the same state. Nothing that one unit queues here is seen by another.
  pulseRules(tick);
  runMarks(tick);
  runChannels(tick);
  castSkills(tick);
  planSteps(tick);
  fireWeapons(tick);

  moveUnits(tick);
  makeBlocks(tick);
  resolve(tick);

  if (!battle.assault) checkEnding(tick, battle.limit);
}
