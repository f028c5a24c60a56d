/** Fields that point at something else: ids into the ruleset, and indices into lists. */
import { z } from 'zod';
import type { Ruleset } from '../../../content/ruleset.ts';
import { isDrawnId } from '../../api/trial.ts';
import { signingOf } from '../../blueprint/recruits.ts';
import { WILD_MAP_ID } from '../../world/wildMaps.ts';

export type References = ReturnType<typeof referencesOf>;

export function referencesOf(ruleset: Ruleset, seats: number) {
  const { parts, units, summons, bonds, enemies, bosses } = ruleset;
  const isChassis = (id: string) => parts.find(id)?.kind === 'chassis';

  function isRecruit(id: string): boolean {
    const signed = signingOf(id);
    if (!signed) return units.find(id) !== undefined;
    return (
      ruleset.expedition.shop.unitPrices[signed.tier - 1] !== undefined &&
      units.find(signed.lender) !== undefined &&
      [signed.foundry, signed.role].every((bond) => bonds.find(bond)) &&
      isChassis(signed.chassis) &&
      signed.parts.every((part) => parts.find(part))
    );
  }

  const isTrial = (id: string) => isDrawnId(id) || ruleset.trials.find(id);
  const bond = idIn('bond', bonds);
  return {
    ruleset,
    seat: z.int().min(0).lt(seats),
    part: idIn('part', parts),
    chassis: idOf('chassis', isChassis),
    /** One of the game's own, or a signature machine. */
    recruit: idOf('recruit', isRecruit),
    summon: idIn('summon', summons),
    item: idIn('item', ruleset.items),
    refit: idIn('refit', ruleset.refits),
    loot: idIn('item or refit', ruleset.items, ruleset.refits),
    doctrine: idIn('doctrine', ruleset.doctrines),
    card: idIn('card', ruleset.cards),
    plan: idOf('plan', (id) => Object.hasOwn(ruleset.expedition.lengths, id)),
    twist: idIn('twist', ruleset.twists),
    art: idIn('art', ruleset.arts),
    bond,
    countsByBond: z.record(bond, z.number()),
    family: idIn('family', ruleset.families),
    enemy: idIn('enemy', enemies),
    boss: idIn('boss', bosses),
    /** What an enemy summons marches with it. */
    marcher: idIn('enemy', enemies, bosses, summons),
    summoned: idIn('summon or enemy', summons, enemies),
    map: idOf('map', (id) => id === WILD_MAP_ID || ruleset.maps.find(id) || isTrial(id)),
    trial: idOf('trial', isTrial),
    warden: idIn('warden', ruleset.wardens),
    objective: idIn('objective', ruleset.objectives),
    terrain: idIn('terrain', ruleset.terrain),
    army: idIn('army', ruleset.armies),
  };
}

function idIn(kind: string, ...tables: { find(id: string): unknown }[]) {
  return idOf(kind, (id) => tables.some((table) => table.find(id)));
}

function idOf(kind: string, isKnown: (id: string) => unknown) {
  return z.string().refine(isKnown, {
    error: ({ input }) => `the ruleset has no ${kind} ${JSON.stringify(input)}`,
    abort: true,
  });
}

type Path = (string | number)[];

/** For a fault that takes more than one field to see. It stops the checks around it, which may rely on this one. */
export function addFault(context: z.RefinementCtx, path: Path, message: string): void {
  context.addIssue({ code: 'custom', path, message, continue: false });
}

/** For a field whose schema depends on another field. */
export function checkAs(context: z.RefinementCtx, path: Path, value: unknown, schema: z.ZodType): void {
  const issue = schema.safeParse(value).error?.issues[0];
  if (issue) addFault(context, [...path, ...issue.path.map(String)], issue.message);
}

export function checkIndex(context: z.RefinementCtx, path: Path, index: number, list: unknown[]): void {
  if (list[index] === undefined)
    addFault(context, path, `${index} is no index into a list of ${list.length}`);
}

export function checkLength(
  context: z.RefinementCtx,
  path: Path,
  { length }: { length: number },
  expected: number,
): void {
  if (length !== expected) addFault(context, path, `its length is ${length}, not ${expected}`);
}

/** For the fields that a match has in some phases, and that are null in the others. */
export function checkPresence<Key extends string>(
  context: z.RefinementCtx,
  match: { phase: string } & Record<NoInfer<Key>, unknown>,
  isNeeded: Record<Key, boolean>,
): void {
  for (const key of Object.keys(isNeeded) as Key[]) {
    if (isNeeded[key] !== (match[key] !== null))
      addFault(context, [key], `the phase "${match.phase}" ${isNeeded[key] ? 'needs one' : 'has none'}`);
  }
}
