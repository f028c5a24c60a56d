import { z } from 'zod';
import type { BattleOutcome, Leak, MachineOutcome } from '../../battle/outcome/outcome.ts';
import { tileSchema } from './board.ts';
import { lookSchemaOf } from './kit.ts';
import type { References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

export const endingSchema = z.enum(['cleared', 'limit', 'standstill', 'assault']);

export const tallySchema = z.object({
  dealt: z.number(),
  taken: z.number(),
  repaired: z.number(),
  kills: z.number(),
  casts: z.number(),
  brownOutTicks: z.number(),
});

export function leakSchemaOf({ seat, marcher, refit }: References) {
  return tiedTo<Leak>()(
    z.object({
      seat,
      enemy: marcher,
      role: z.enum(['warden', 'lure']).optional(),
      isTraded: z.boolean().optional(),
      salvage: refit.optional(),
      how: z.enum(['beacon', 'time', 'plot']),
      life: z.number(),
      tick: z.number(),
      gate: z.int(),
      tile: tileSchema,
      health: z.number(),
      bounty: z.number(),
    }),
  );
}

export function machineOutcomeSchemaOf(ids: References) {
  return tiedTo<MachineOutcome>()(
    tallySchema.extend({ piece: z.int(), look: lookSchemaOf(ids), health: z.number(), charge: z.number() }),
  );
}

export function gainsSchemaOf({ seat, enemy, refit, countsByBond }: References) {
  return z.object({
    credits: z.number(),
    layers: countsByBond,
    bounties: z.array(z.object({ seat, credits: z.number() })),
    elites: z.array(enemy),
    salvage: z.array(z.object({ seat, part: refit })).optional(),
    rescued: z.array(seat).optional(),
  });
}

export function battleOutcomeSchemaOf(ids: References) {
  const force = gainsSchemaOf(ids).extend({
    seat: ids.seat,
    machines: z.array(machineOutcomeSchemaOf(ids)),
    commander: tallySchema,
    reserve: tallySchema.extend({ seat: ids.seat, look: lookSchemaOf(ids) }).optional(),
  });
  return tiedTo<BattleOutcome>()(
    z.object({
      ticks: z.number(),
      fields: z.array(
        z.object({
          forces: z.array(force),
          leaks: z.array(leakSchemaOf(ids)),
          ending: endingSchema,
          centreTicks: z.tuple([z.number(), z.number()]),
        }),
      ),
      assault: z.object({ won: z.boolean(), bossHealth: z.number(), life: z.number() }).nullable(),
    }),
  );
}
