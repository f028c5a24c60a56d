/** A run that was saved before there were acts is a run of one act, at the site that its briefing names. It has no parts or trades either. */
import { z } from 'zod';

const savedSchema = z.looseObject({
  seed: z.string(),
  briefing: z.looseObject({ map: z.string(), biome: z.string(), families: z.array(z.string()) }),
  seats: z.array(z.looseObject({ undo: z.array(z.looseObject({})) })),
});

/** Any other state comes back as it is. */
export function withActs(state: unknown): unknown {
  const saved = savedSchema.safeParse(state).data;
  if (!saved) return state;
  const { map, biome, families, ...briefing } = saved.briefing;
  const added = {
    builtEarthworks: [],
    lured: false,
    luresUsed: 0,
    prizes: [],
    bargains: [],
    bargain: null,
    rack: [],
    gift: null,
    wishes: [],
    reserve: null,
  };
  return {
    ...saved,
    briefing,
    sites: [
      { map, seed: saved.seed, biome, families, warden: null, objective: null, prize: null, harder: false },
    ],
    route: null,
    hadLastStand: false,
    lure: null,
    mixes: [],
    trades: [],
    seats: saved.seats.map((seat) => ({
      ...seat,
      ...added,
      undo: seat.undo.map((each) => ({ ...each, ...added })),
    })),
  };
}
