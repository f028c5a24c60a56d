/** A battle holds its own copy of every kit, effect and art that it runs. */
import { z } from 'zod';
import { effectSchema, selectorSchema, stepSchema, type Step } from '../../../content/schema/effects.ts';
import {
  LOCOMOTIONS,
  MOVEMENTS,
  rangeSchema,
  TARGETINGS,
  VOICES,
  type Blueprint,
} from '../../../content/schema/parts.ts';
import {
  BODY_STATS,
  DAMAGE_TYPES,
  DIFFICULTIES,
  ELEMENTS,
  levelSchema,
  STATS,
  STATUSES,
  type BodyStat,
} from '../../../content/schema/terms.ts';
import { WAVE_ROLES, type Kit, type Look, type Weapon } from '../../blueprint/kit.ts';
import type { Source } from '../../blueprint/source.ts';
import type { Stats } from '../../blueprint/stats.ts';
import { checkAs, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

/** The content may leave `min` out. Nothing fills a default into a saved state, so there it is required. */
const savedRangeSchema = rangeSchema.extend({ min: z.int().min(0) });

const bodyFields = Object.fromEntries(BODY_STATS.map((stat) => [stat, z.number()]));
const bodySchema = z.object(bodyFields as Record<BodyStat, z.ZodNumber>);

export const statsSchema = tiedTo<Stats>()(
  bodySchema.extend({
    weapons: z.array(
      z.object({
        attack: z.number(),
        interval: z.number(),
        splash: z.number(),
        // Modifiers can take `max` past what the content may write.
        cover: savedRangeSchema.extend({ max: z.number(), lobbed: z.boolean() }),
      }),
    ),
  }),
);

export function blueprintSchemaOf({ chassis, part }: References) {
  return tiedTo<Blueprint>()(
    z.object({
      chassis: z.object({ part: chassis, level: levelSchema }),
      parts: z.array(z.object({ part, level: levelSchema })),
    }),
  );
}

export function lookSchemaOf(ids: References) {
  const { recruit, chassis, summoned, enemy, boss } = ids;
  const idByKind = { machine: recruit, summon: summoned, enemy, elite: enemy, boss };
  return tiedTo<Look>()(
    z
      .object({
        kind: z.enum(['machine', 'summon', 'enemy', 'elite', 'boss']),
        id: z.string(),
        name: z.string().optional(),
        nickname: z.string().optional(),
        refits: z.array(ids.refit).optional(),
        role: z.enum(WAVE_ROLES).optional(),
        salvage: ids.refit.optional(),
        sentBy: ids.seat.optional(),
        rank: levelSchema,
        livery: z.string(),
        blueprint: z.object({
          chassis: z.object({ part: z.string(), level: levelSchema }),
          parts: z.array(z.object({ part: ids.part, level: levelSchema })),
        }),
        items: z.array(z.object({ part: ids.item, level: levelSchema })),
      })
      .superRefine((look, context) => {
        if (isCommanderLook(look)) return;
        checkAs(context, ['id'], look.id, look.name === undefined ? idByKind[look.kind] : chassis);
        checkAs(context, ['blueprint', 'chassis', 'part'], look.blueprint.chassis.part, chassis);
      }),
  );
}

/** A commander has no body, so its look names nothing. */
function isCommanderLook({ kind, id, blueprint }: Look): boolean {
  return kind === 'summon' && id === '' && blueprint.chassis.part === '';
}

function sourceSchemaOf(ids: References) {
  const from = <const Kind extends string>(kind: Kind, id: z.ZodType<string>) =>
    z.object({ kind: z.literal(kind), id });
  return tiedTo<Source>()(
    z.discriminatedUnion('kind', [
      from('part', ids.part),
      from('item', ids.item),
      from('unit', ids.recruit),
      from('summon', ids.summon),
      from('enemy', ids.enemy),
      from('boss', ids.boss),
      from('bond', ids.bond),
      from('doctrine', ids.doctrine),
      from('card', ids.card),
      from('twist', ids.twist),
      from('art', ids.art),
      from('status', z.enum(STATUSES)),
      from('element', z.enum(ELEMENTS)),
      from('terrain', ids.terrain),
      from('reserve', z.string()),
      from('role', z.enum(WAVE_ROLES)),
      from('site', ids.map),
      from('trial', ids.trial),
      from('round', z.string()),
      from('difficulty', z.enum(DIFFICULTIES)),
    ]),
  );
}

function weaponSchemaOf({ part }: References) {
  return tiedTo<Weapon>()(
    z.object({
      part,
      voice: z.enum(VOICES),
      type: z.enum([...DAMAGE_TYPES, 'repair', 'recharge']),
      attack: z.number(),
      interval: z.number(),
      range: savedRangeSchema,
      shotCost: z.number(),
      lobbed: z.boolean(),
      hits: z.enum(['any', 'ground', 'air']),
      splash: z.number(),
      knockback: z.number(),
      stun: z.number(),
      shred: z.number(),
      batteryDamage: z.number(),
      buildUp: z.object({ element: z.enum(ELEMENTS), amount: z.number() }).nullable(),
      windUp: z.number(),
      ammunition: z.number().nullable(),
      homing: z.number(),
      fuse: z.number(),
    }),
  );
}

/** A condition or an amount may name any bond: one that the seat lacks counts as 0. */
function checkActions(ids: References, step: Step, context: z.RefinementCtx, path: (string | number)[] = []) {
  for (const [index, action] of step.do.entries()) {
    const here = [...path, 'do', index];
    if (action.act === 'summon') checkAs(context, [...here, 'unit'], action.unit, ids.summoned);
    if (action.act === 'layers') checkAs(context, [...here, 'bond'], action.bond, ids.bond);
    if ('steps' in action)
      for (const [inner, later] of action.steps.entries())
        checkActions(ids, later, context, [...here, 'steps', inner]);
  }
}

export type KitSchemas = ReturnType<typeof kitSchemasOf>;

export function kitSchemasOf(ids: References) {
  const source = sourceSchemaOf(ids);
  const modifier = z.object({ source, stat: z.enum(STATS), flat: z.number(), percent: z.number() });
  const steps = z.array(stepSchema.superRefine((step, context) => checkActions(ids, step, context)));
  const effect = effectSchema.superRefine((step, context) => checkActions(ids, step, context));
  const kit = tiedTo<Kit>()(
    z.object({
      look: lookSchemaOf(ids),
      tier: z.number(),
      tags: z.array(z.string()),
      locomotion: z.enum(LOCOMOTIONS),
      size: z.literal([1, 3]),
      weight: z.number(),
      apart: z.boolean(),
      base: bodySchema,
      modifiers: z.array(modifier),
      weapons: z.array(weaponSchemaOf(ids)),
      skill: z
        .object({
          part: ids.part,
          level: levelSchema,
          cost: z.number(),
          cooldown: z.number(),
          needs: selectorSchema.nullable(),
          steps,
        })
        .nullable(),
      brain: z.object({ targeting: z.enum(TARGETINGS), movement: z.enum(MOVEMENTS), standoff: z.number() }),
      rules: z.array(z.object({ source, level: levelSchema, effect, phaseBelow: z.number().optional() })),
    }),
  );
  return { source, modifier, steps, kit };
}
