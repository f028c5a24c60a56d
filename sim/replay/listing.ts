/** What a replay's summary leaves unsaid, and its setup knows. A tape of another shape tells nothing. */
import { z } from 'zod';
import { blueprintAt } from '../blueprint/catalogue.ts';
import { signingOf } from '../blueprint/recruits.ts';
import { listedReplaySchema, type Replay, type ListedReplay } from './format.ts';
import { designSchema, type Design } from '../workshop/design.ts';

const rivalSchema = z.object({ setup: z.object({ options: z.object({ rival: z.string().max(400) }) }) });

const hostedSchema = z.object({ setup: z.object({ options: z.object({ timers: z.literal(true) }) }) });

const broughtSchema = z.object({
  setup: z.object({
    seats: z.array(z.object({ signatures: z.array(z.object({ design: designSchema })).default([]) })),
  }),
});

/** The built-in army that was challenged on the ladder. */
export function rivalOf({ tape }: Replay): string | undefined {
  return rivalSchema.safeParse(tape).data?.setup.options.rival;
}

/** Only a lobby turns timers on. One whose leader turned them off cannot be told from a solo run. */
export function wasHosted({ tape }: Replay): boolean {
  return hostedSchema.safeParse(tape).success;
}

/** Its line in the list of past runs. */
export function listingOf(replay: Replay, file: string): ListedReplay {
  return listedReplaySchema.parse({
    ...replay,
    rival: rivalOf(replay),
    hosted: wasHosted(replay) || undefined,
    file,
  });
}

/**
 * The signature machine that a unit of a seat's line-up stands for. A summary holds its id or, in older replays,
 * only its name. That is looked for among those that the seat brought, and then among what others could have given it.
 */
export function signatureIn({ tape }: Replay, seat: number, unit: string): Design | undefined {
  const seats = broughtSchema.safeParse(tape).data?.setup.seats ?? [];
  const brought = [...seats.slice(seat, seat + 1), ...seats].flatMap(({ signatures }) => signatures);
  return brought.find(({ design }) => design.name === unit)?.design ?? designWithId(unit);
}

function designWithId(id: string): Design | undefined {
  const signed = signingOf(id);
  if (!signed) return undefined;
  const { name, paint, chassis, parts } = signed;
  return designSchema.safeParse({ name, paint, blueprint: blueprintAt({ chassis, parts }, 1) }).data;
}
