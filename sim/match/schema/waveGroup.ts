import { z } from 'zod';
import type { WaveGroup } from '../../api/waveGroup.ts';
import { WAVE_ROLES } from '../../blueprint/kit.ts';
import type { References } from './references.ts';
import { tiedTo } from './tiedTo.ts';

export function groupSchemaOf({ enemy, refit, seat }: References) {
  return tiedTo<WaveGroup>()(
    z.object({
      enemy,
      count: z.number(),
      gate: z.int(),
      second: z.number(),
      gap: z.number().optional(),
      bounty: z.number(),
      role: z.enum(WAVE_ROLES).optional(),
      scale: z.number().optional(),
      salvage: refit.optional(),
      from: seat.optional(),
    }),
  );
}
