import { z } from 'zod';
import type { Ruleset } from '../../../content/ruleset.ts';
import { artSchema } from '../../../content/schema/roster.ts';
import type { Spawn } from '../../battle/spec.ts';
import type { Battle, Field, Force, PairState, Team } from '../../battle/state.ts';
import { gatherKitSummons, gatherSummons } from '../../battle/units/summons.ts';
import { allUnits, unitById } from '../../battle/units/units.ts';
import type { Stream } from '../../random.ts';
import { checkTile, layoutSchemaOf, sideSchema, tileSchema } from './board.ts';
import { eventSchemaOf } from './events.ts';
import { kitSchemasOf, type KitSchemas } from './kit.ts';
import { endingSchema, gainsSchemaOf, leakSchemaOf } from './outcome.ts';
import { addFault, checkIndex, checkLength, type References } from './references.ts';
import { tiedTo } from './tiedTo.ts';
import { payloadSchemaOf, spotSchema, unitIdSchema, unitSchemaOf } from './unit.ts';
import { reserveSchemaOf } from './teamwork.ts';
import { pairRuleSchema } from '../../../content/schema/pairRule.ts';
import { PAIR_STATUSES } from '../../battle/view/frame.ts';

type SavedBattle = Omit<Battle, 'ruleset'>;

/** A match as it is saved: neither it nor its battle has a ruleset. */
export type Saved<State> = Omit<State, 'ruleset' | 'battle'> & { battle: SavedBattle | null };

export const streamSchema = tiedTo<Stream>()(z.object({ state: z.int() }));
export const speedSchema = z.literal([1, 2, 4]);

export function battleSchemaOf(ids: References) {
  return tiedTo<SavedBattle>()(
    z.strictObject({
      tick: z.int().min(0),
      limit: z.number(),
      over: z.boolean(),
      fields: z.array(fieldSchemaOf(ids)).min(1),
      assault: z
        .object({ bossHealth: z.number(), bossMaxHealth: z.number(), life: z.number(), maxLife: z.number() })
        .nullable(),
    }),
  );
}

const pairStateSchema = tiedTo<PairState>()(
  z.object({
    rule: pairRuleSchema,
    status: z.enum(PAIR_STATUSES),
    since: z.int(),
    marked: z.literal([0, 1]),
    done: z.tuple([z.number(), z.number()]),
    hitAt: z.record(z.string(), z.int()),
  }),
);

function fieldSchemaOf(ids: References) {
  const kits = kitSchemasOf(ids);
  const team = teamSchemaOf(ids, kits);
  return tiedTo<Field>()(
    z
      .object({
        layout: layoutSchemaOf(ids),
        teams: z.tuple([team, team]),
        forces: z.array(forceSchemaOf(ids, kits)),
        visits: z.array(z.object({ unit: unitIdSchema, force: forceSchemaOf(ids, kits) })).optional(),
        pair: pairStateSchema.optional(),
        holders: z.array(unitIdSchema),
        spawns: z.array(spawnSchemaOf(ids, kits)),
        summons: z.record(z.string(), kits.kit),
        plot: z.number(),
        leaks: z.array(leakSchemaOf(ids)),
        stirredAt: z.number(),
        ending: endingSchema.nullable(),
        events: z.array(eventSchemaOf(ids, kits)),
      })
      .superRefine(checkIndices)
      .superRefine((field, context) => checkSummons(ids.ruleset, field, context)),
  );
}

function teamSchemaOf(ids: References, kits: KitSchemas) {
  const mark = spotSchema.extend({
    id: z.int(),
    kind: z.enum(['strike', 'glyph', 'trap', 'missile', 'art', 'landing']),
    radius: z.number(),
    from: z.number(),
    until: z.number(),
    speed: z.number(),
    payload: payloadSchemaOf(kits),
  });
  return tiedTo<Team>()(
    z.object({
      units: z.array(unitSchemaOf(ids, kits)),
      marks: z.array(mark),
      marksMade: z.int(),
      stream: streamSchema,
      centreTicks: z.number(),
    }),
  );
}

function forceSchemaOf(ids: References, { steps }: KitSchemas) {
  return tiedTo<Force>()(
    z.object({
      seat: ids.seat,
      side: sideSchema,
      supply: z.number(),
      commandPoints: z.number(),
      arts: z.array(artSchema.extend({ id: ids.art, needsSight: z.boolean(), steps })).nullable(),
      layers: ids.countsByBond,
      members: ids.countsByBond,
      gains: gainsSchemaOf(ids),
      onlyCasts: z.boolean().optional(),
      reserve: reserveSchemaOf(ids)
        .extend({ status: z.enum(['home', 'called', 'away']) })
        .optional(),
    }),
  );
}

function spawnSchemaOf({ seat }: References, { kit, modifier }: KitSchemas) {
  return tiedTo<Spawn>()(
    z.object({
      tick: z.number(),
      kit,
      gate: z.int(),
      beacon: z.int(),
      seat,
      modifiers: z.array(modifier),
      bounty: z.number(),
      health: z.number().optional(),
      tile: tileSchema.optional(),
      goal: tileSchema.optional(),
      life: z.number().optional(),
      isTraded: z.boolean().optional(),
    }),
  );
}

function checkIndices(field: Field, context: z.RefinementCtx): void {
  const { plateau, gates, beacons } = field.layout;
  const checkRoute = (path: (string | number)[], { gate, beacon }: Pick<Spawn, 'gate' | 'beacon'>) => {
    checkIndex(context, [...path, 'gate'], gate, gates);
    checkIndex(context, [...path, 'beacon'], beacon, beacons);
  };

  checkLength(context, ['holders'], field.holders, plateau.width * plateau.depth);
  if (field.pair) checkLength(context, ['layout', 'zones'], field.layout.zones, 2);
  for (const [index, spawn] of field.spawns.entries()) checkRoute(['spawns', index], spawn);
  for (const [index, { gate }] of field.leaks.entries())
    checkIndex(context, ['leaks', index, 'gate'], gate, gates);
  for (const [index, { unit }] of (field.visits ?? []).entries())
    if (!unitById(field, unit)) addFault(context, ['visits', index, 'unit'], 'the field has no such unit');
  for (const [index, { reserve }] of field.forces.entries())
    if (reserve) checkTile(context, ['forces', index, 'reserve', 'tile'], reserve.tile, plateau);
  for (const [side, { units }] of field.teams.entries()) {
    for (const [index, unit] of units.entries()) {
      const path = ['teams', side, 'units', index];
      if (unitById(field, unit.id) !== unit) addFault(context, [...path, 'id'], 'it is out of sequence');
      if (unit.side !== side) addFault(context, [...path, 'side'], 'the unit is on the other team');
      if (unit.march) checkRoute([...path, 'march'], unit.march);
      if (unit.holdsTile) checkTile(context, [...path, 'tile'], unit.tile, plateau);
    }
  }
}

/** A battle looks up what it can summon once, as it is created. */
function checkSummons(ruleset: Ruleset, field: Field, context: z.RefinementCtx): void {
  const needed = { ...field.summons };
  const kits = [...allUnits(field), ...field.spawns].map(({ kit }) => kit);
  for (const kit of [...kits, ...Object.values(field.summons)]) gatherKitSummons(ruleset, needed, kit, {});
  for (const art of field.forces.flatMap(({ arts }) => arts ?? []))
    gatherSummons(ruleset, needed, art.steps, 1, {});
  if (field.pair) gatherSummons(ruleset, needed, [field.pair.rule.penalty], 1, {});
  for (const key of Object.keys(needed))
    if (!(key in field.summons)) addFault(context, ['summons', key], 'it is missing');
}
