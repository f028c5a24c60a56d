import { z } from 'zod';
import { radiusSchema, secondsSchema } from './terms.ts';

const count = z.int().min(0).max(1_000_000);
const percent = count.max(100);
const life = count.max(1000);

export const battleTuningSchema = z.strictObject({
  minimumDamagePercent: percent,
  resistanceCap: percent,
  effectDepth: count.max(16),
  /** In a joint defence, health, charge and wrecks are in place before any `start` effect fires. */
  carryOverBeforeStart: z.boolean(),
  /** What `targetHealth` reads for a boss, so that no share of its bar is an instant win. */
  bossHealthCap: count,
  /** Percent of a status's duration that a boss suffers, if the status would stop it. */
  bossControlPercent: percent,
  charge: z.strictObject({ startPercent: percent, skillReservePercent: percent, wakePercent: percent }),
  redeploy: z.strictObject({ seconds: secondsSchema, supply: count, supplyPerTier: count }),
  supply: z.strictObject({ start: count, perSecond: count }),
  commandPoints: z.strictObject({ start: count, most: count, seconds: secondsSchema }),
  statuses: z.strictObject({
    slowPercent: count,
    chillPercent: count,
    freezeSeconds: secondsSchema,
    /** Stuns and freezes that follow one another end after this long, and none lands until the respite is over. */
    helplessSeconds: secondsSchema,
    respiteSeconds: secondsSchema,
    shredPercent: count,
    panicSpeedPercent: count,
    soakedPercent: count,
    slidingPercent: count,
    coveredPercent: percent,
    blightHealthPercent: percent,
    blightSpreadSeconds: secondsSchema,
    blightSpreadRadius: radiusSchema,
  }),
  elements: z.strictObject({
    gauge: count.min(1),
    bossGauge: count.min(1),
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
  leaks: z.strictObject({ enemy: life, elite: life, plot: life }),
  assault: z.strictObject({ drainAfterSeconds: secondsSchema, drainPercent: percent }),
  /** In a Skirmish, a machine that holds or guards advances once it has not fired for this long. */
  patienceSeconds: secondsSchema,
  standstillSeconds: secondsSchema,
  /** From this time in a Skirmish, each second raises all damage by so much more. */
  overtime: z.strictObject({ afterSeconds: secondsSchema, percentPerSecond: count }),
  flyersHoldCentre: z.boolean(),
  /** Nothing is blocked in a Skirmish, so there whatever would be hidden is camouflaged. */
  skirmishHiddenIsCamouflage: z.boolean(),
});
