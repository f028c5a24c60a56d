import { z } from 'zod';
import { BIOMES } from '../../../content/schema/terms.ts';
import type { SkirmishReport } from '../../api/skirmishView.ts';
import type { Side } from '../../board/tile.ts';
import type { Camp, Skirmish } from '../../skirmish/match.ts';
import { armySchema, type Army } from '../../workshop/army.ts';
import { battleSchemaOf, speedSchema, type Saved } from './battle.ts';
import { layoutSchemaOf, sideSchema } from './board.ts';
import { blueprintSchemaOf } from './kit.ts';
import { endingSchema, machineOutcomeSchemaOf } from './outcome.ts';
import { checkPresence, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

export function skirmishSchemaOf(ids: References) {
  const skirmish = z.strictObject({
    seed: z.string(),
    biome: z.enum(BIOMES),
    layout: layoutSchemaOf(ids),
    caps: z.object({ cost: z.number(), units: z.number() }),
    orders: z.boolean(),
    alone: z.boolean(),
    revision: z.int(),
    phase: z.enum(['prep', 'battle', 'results']),
    bout: z.int().min(1),
    clock: z.number().nullable(),
    camps: z.tuple([campSchemaOf(ids, 0), campSchemaOf(ids, 1)]),
    speed: speedSchema,
    fight: z
      .object({
        paused: z.boolean(),
        skipping: z.boolean(),
        linger: z.number(),
        holder: sideSchema.nullable(),
      })
      .nullable(),
    battle: battleSchemaOf(ids).nullable(),
    report: reportSchemaOf(ids).nullable(),
  });
  return tiedTo<Saved<Skirmish>>()(
    skirmish.superRefine((match, context) => {
      const { phase } = match;
      const isFighting = phase === 'battle';
      checkPresence(context, match, { fight: isFighting, battle: isFighting, report: phase === 'results' });
    }),
  );
}

function campSchemaOf(ids: References, side: Side) {
  const unit = armySchema.shape.units.element.extend({ blueprint: blueprintSchemaOf(ids) });
  return tiedTo<Camp>()(
    z.object({
      index: z.literal(side),
      name: z.string(),
      kind: z.enum(['human', 'bot']),
      ready: z.boolean(),
      // A built-in army is named by its id, which may be longer than a name that a player types.
      army: tiedTo<Army>()(z.object({ name: z.string(), units: z.array(unit) })),
      builtIn: ids.army.nullable(),
      wins: z.int(),
    }),
  );
}

function reportSchemaOf(ids: References) {
  const remains = z.object({
    machines: z.number(),
    health: z.number(),
    cost: z.number(),
    centreTicks: z.number(),
  });
  return tiedTo<SkirmishReport>()(
    z.object({
      verdict: z.object({
        winner: sideSchema.nullable(),
        by: z.enum(['survival', 'centre', 'cost', 'nothing']),
        ending: endingSchema,
        ticks: z.number(),
        sides: z.tuple([remains, remains]),
      }),
      machines: z.array(z.array(machineOutcomeSchemaOf(ids))).length(2),
    }),
  );
}
