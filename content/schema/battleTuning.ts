import { z } from 'zod';
import { secondsSchema } from './terms.ts';

const count = z.int().min(0);

export const battleTuningSchema = z.strictObject({
  minimumDamagePercent: count,
  resistanceCap: count,
  effectDepth: count,
  /** In a joint defence, health, charge and wrecks are in place before any `start` effect fires. */
  carryOverBeforeStart: z.boolean(),
  /** What `targetHealth` reads for a boss, so that no share of its bar is an instant win. */
  bossHealthCap: count,
  /** Percent of a status's duration that a boss suffers, if the status would stop it. */
  bossControlPercent: count,
  charge: z.strictObject({ startPercent: count, skillReservePercent: count, wakePercent: count }),
  redeploy: z.strictObject({ seconds: secondsSchema, supply: count, supplyPerTier: count }),
  supply: z.strictObject({ start: count, perSecond: count }),
  commandPoints: z.strictObject({ start: count, most: count, seconds: secondsSchema }),
  statuses: z.strictObject({
    slowPercent: count,
    chillPercent: count,
    freezeSeconds: secondsSchema,
    shredPercent: count,
    panicSpeedPercent: count,
    soakedPercent: count,
    slidingPercent: count,
    coveredPercent: count,
    blightHealthPercent: count,
    blightSpreadSeconds: secondsSchema,
    blightSpreadRadius: z.number(),
  }),
  elements: z.strictObject({
    gauge: count,
    bossGauge: count,
    shock: z.strictObject({
      seconds: secondsSchema,
      stunSeconds: secondsSchema,
      lostAttacks: count,
      damage: count,
    }),
    corrosion: z.strictObject({
      seconds: secondsSchema,
      enemySeconds: secondsSchema,
      armour: count,
      damage: count,
    }),
    burn: z.strictObject({ seconds: secondsSchema, resistance: count, damage: count }),
    decay: z.strictObject({ seconds: secondsSchema, drain: count, damage: count }),
  }),
  leaks: z.strictObject({ enemy: count, elite: count, plot: count }),
  assault: z.strictObject({ drainAfterSeconds: secondsSchema, drainPercent: count }),
  /** In a Skirmish, a machine that holds or guards advances once it has not fired for this long. */
  patienceSeconds: secondsSchema,
  standstillSeconds: secondsSchema,
});
