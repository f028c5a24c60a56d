import { z } from 'zod';
import { ELEMENTS, levelSchema, STATUSES } from '../../../content/schema/terms.ts';
import type { Payload, Unit } from '../../battle/state.ts';
import { HIT_CAUSES, WAITS } from '../../battle/view/frame.ts';
import { ACTIVITIES } from '../../battle/view/unitCard.ts';
import { facingSchema, sideSchema, tileSchema } from './board.ts';
import { statsSchema, type KitSchemas } from './kit.ts';
import { tallySchema } from './outcome.ts';
import { checkIndex, checkLength, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

/** The rules take an id that no unit has for nobody. */
export const unitIdSchema = z.int().min(0);
export const spotSchema = z.object({ x: z.number(), z: z.number() });
export const deathSchema = z.enum(['destroyed', 'fell', 'exit']);

export function payloadSchemaOf({ source, steps }: KitSchemas) {
  return tiedTo<Payload>()(
    z.object({
      holder: unitIdSchema,
      other: unitIdSchema,
      source,
      level: levelSchema,
      slot: z.number(),
      cause: z.enum(HIT_CAUSES),
      steps,
    }),
  );
}

export function unitSchemaOf({ seat }: References, kits: KitSchemas) {
  const unit = spotSchema.extend({
    id: unitIdSchema,
    side: sideSchema,
    seat,
    piece: z.int(),
    summoner: unitIdSchema,
    kit: kits.kit,
    state: z.enum(['standing', 'wreck', 'gone', 'commander']),
    activity: z.enum(ACTIVITIES),

    tile: tileSchema,
    holdsTile: z.boolean(),
    facing: facingSchema,
    waypoint: spotSchema,
    post: tileSchema,
    isOrdered: z.boolean(),
    restsUntil: z.number(),
    march: z
      .object({
        gate: z.int(),
        beacon: z.int(),
        bounty: z.number(),
        growth: z.array(kits.modifier),
        steps: z.number(),
        isHalted: z.boolean(),
        goal: tileSchema.optional(),
        life: z.number().optional(),
        isTraded: z.boolean().optional(),
      })
      .nullable(),
    blocker: unitIdSchema,
    blocking: z.number(),

    stats: statsSchema,
    isStale: z.boolean(),
    modifiers: z.array(
      kits.modifier.extend({ giver: unitIdSchema, slot: z.number(), stacks: z.number(), until: z.number() }),
    ),
    statuses: z.array(z.object({ status: z.enum(STATUSES), by: unitIdSchema, until: z.number() })),
    statusBits: z.int(),
    nextExpiry: z.number(),
    helpless: z.object({ since: z.number(), until: z.number() }).nullish(),

    bar: z.number(),
    health: z.number(),
    shield: z.number(),
    charge: z.number(),
    isBrownedOut: z.boolean(),
    gauges: z.record(z.enum(ELEMENTS), z.number()),
    burst: z
      .object({ element: z.enum(ELEMENTS), by: unitIdSchema, from: z.number(), until: z.number() })
      .nullable(),
    lostAttacks: z.number(),

    target: unitIdSchema,
    guns: z.array(z.object({ readyAt: z.number(), shots: z.number() })),
    firedAt: z.number(),
    windUp: z.object({ gun: z.int(), target: unitIdSchema, until: z.number() }).nullable(),
    skillReadyAt: z.number(),
    channel: z
      .object({
        payload: payloadSchemaOf(kits),
        target: unitIdSchema,
        radius: z.number(),
        pulseAt: z.number(),
        until: z.number(),
      })
      .nullable(),
    uses: z.array(z.object({ occasions: z.number(), fired: z.number(), readyAt: z.number() })),
    triggerBits: z.int(),
    phase: z.int(),

    rounds: z.number(),
    capture: z.object({ by: unitIdSchema, until: z.number() }).nullable(),
    leavesAt: z.number(),
    doom: z.object({ by: unitIdSchema, how: deathSchema, depth: z.number() }).nullable(),
    wreck: z
      .object({
        since: z.number(),
        until: z.number(),
        waiting: z.enum(WAITS),
        firePercent: z.int().optional(),
      })
      .nullable(),
    lives: z.number(),
    deaths: z.number(),
    tally: tallySchema,
  });
  return tiedTo<Unit>()(unit.superRefine(checkAgainstKit));
}

function checkAgainstKit({ kit, stats, guns, uses, windUp }: Unit, context: z.RefinementCtx): void {
  checkLength(context, ['guns'], guns, kit.weapons.length);
  checkLength(context, ['stats', 'weapons'], stats.weapons, kit.weapons.length);
  checkLength(context, ['uses'], uses, kit.rules.length);
  if (windUp) checkIndex(context, ['windUp', 'gun'], windUp.gun, guns);
}
