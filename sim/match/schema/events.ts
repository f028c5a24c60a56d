import { z } from 'zod';
import { FLOURISHES } from '../../../content/schema/effects.ts';
import { VOICES } from '../../../content/schema/parts.ts';
import { DAMAGE_TYPES, ELEMENTS } from '../../../content/schema/terms.ts';
import { HIT_CAUSES, PAIR_STATUSES, type BattleEvent } from '../../battle/view/frame.ts';
import type { KitSchemas } from './kit.ts';
import type { References } from './references.ts';
import { tiedTo } from './tiedTo.ts';
import { deathSchema, spotSchema, unitIdSchema as unit } from './unit.ts';

const spot = spotSchema.shape;

function event<const Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), tick: z.number(), ...fields });
}

export function eventSchemaOf({ seat, part, art }: References, { source }: KitSchemas) {
  return tiedTo<BattleEvent>()(
    z.discriminatedUnion('type', [
      event('shot', { from: unit, to: unit, voice: z.enum(VOICES) }),
      event('hit', {
        from: unit,
        to: unit,
        amount: z.number(),
        damage: z.enum(DAMAGE_TYPES),
        cause: z.enum(HIT_CAUSES),
      }),
      event('repair', { from: unit, to: unit, amount: z.number() }),
      event('cast', { unit, skill: part }),
      event('art', { unit, art, ...spot }),
      event('flourish', {
        fx: z.enum(FLOURISHES),
        source,
        from: unit,
        to: z.array(unit),
        ...spot,
        radius: z.number(),
      }),
      event('blast', { ...spot, radius: z.number() }),
      event('burst', { unit, element: z.enum(ELEMENTS) }),
      event('displace', { unit, how: z.enum(['push', 'jump']), ...spot }),
      event('deploy', { unit }),
      event('death', { unit, by: unit, how: z.enum([...deathSchema.options, 'lifted']), ...spot }),
      event('leak', { unit, seat, life: z.number() }),
      event('phase', { unit, phase: z.number() }),
      event('pairRule', { unit, status: z.enum(PAIR_STATUSES) }),
    ]),
  );
}
