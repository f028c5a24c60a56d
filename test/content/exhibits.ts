/** Each thing that a player can hold, with enough around it to work, and the effects that it promises. */
import { ruleset } from '../support/ruleset.ts';

const LEVELS = [1, 2, 3] as const;

export function partsOf(build) {
  return [build.chassis, ...build.parts].map((id) => ruleset.parts.get(id));
}

/** With those of whatever they summon, to any depth. */
function withSummoned(owners) {
  const all = new Set(owners);
  const actionsOf = (step) =>
    step.do.flatMap((action) => [action, ...(action.steps ?? []).flatMap(actionsOf)]);
  for (const owner of all) {
    const summoned = [...(owner.effects ?? []), ...(owner.steps ?? [])]
      .flatMap(actionsOf)
      .map(({ unit }) => unit);
    for (const id of [...summoned, owner.placedSummon].filter(Boolean)) {
      const summon = ruleset.summons.find(id);
      if (summon) for (const next of [summon, ...partsOf(summon)]) all.add(next);
    }
  }
  return [...all];
}

const novice = (id) => ({ id, rank: 1, items: [] });

/** A blocker and a gunner of one foundry, so that a bond is on. */
const COMPANY = ['stoker', 'matchstick'].map(novice);

/** For a relic: two elements, frost, a stun, a knockback, summons, a medic and refits. */
const VETERANS = [
  { ...novice('stoker'), isRefitted: true },
  { ...novice('peddler'), isRefitted: true },
  ...['filament', 'pitch', 'icicle', 'sprout', 'hive', 'drophammer'].map(novice),
];

/** The company, and one more of the unit's own foundry. */
function companyOf(unit) {
  const kin = ruleset.units.all.find((other) => other.foundry === unit.foundry && other !== unit);
  return [...new Set([...COMPANY.map(({ id }) => id), kin.id])].filter((id) => id !== unit.id).map(novice);
}

const giverParts = (giver) => [giver, ...giver.grants];

function unitExhibits() {
  return ruleset.units.all.flatMap((unit) =>
    LEVELS.map((rank) => ({
      name: `the unit ${unit.id} at rank ${rank}`,
      units: [{ id: unit.id, rank, items: [] }, ...companyOf(unit)].map((each) => ({
        ...each,
        isRefitted: JSON.stringify(unit.trait).includes('"refitted"'),
      })),
      owners: [unit, unit.trait, ...partsOf(unit)],
    })),
  );
}

/** Items, salvage, and the parts that only a player's own design would carry. */
function partExhibits() {
  const builds = [ruleset.units, ruleset.summons, ruleset.enemies, ruleset.bosses].flatMap(
    (table) => table.all,
  );
  const built = new Set(builds.flatMap(partsOf));
  const loose = ruleset.parts.all.filter((part) => ruleset.items.find(part.id) || !built.has(part));
  return loose
    .filter((part) => part.kind !== 'chassis' && part.kind !== 'brain')
    .map((part) => {
      const fitted = ruleset.refits.find(part.id)
        ? { refits: [part.id] }
        : { items: [{ part: part.id, level: 1 }] };
      return {
        name: `the part ${part.id}`,
        units: COMPANY.map((unit) => ({ ...unit, ...fitted })),
        owners: [part],
      };
    });
}

function bondExhibits() {
  return ruleset.bonds.all.flatMap((bond) =>
    bond.steps.map((step) => {
      const members = ruleset.units.all.filter((unit) => [unit.foundry, ...unit.roles].includes(bond.id));
      return {
        name: `the bond ${bond.id} with ${step.members} members`,
        units: members
          .toSorted((a, b) => a.tier - b.tier)
          .slice(0, step.members)
          .map(({ id }) => novice(id)),
        owners: giverParts(step),
      };
    }),
  );
}

const isForAnyone = ({ forTeams }) => !forTeams;

function draftExhibits() {
  return [
    ...ruleset.doctrines.all.filter(isForAnyone).map((doctrine) => ({
      name: `the doctrine ${doctrine.id}`,
      doctrine: doctrine.id,
      units: COMPANY,
      owners: giverParts(doctrine),
    })),
    ...ruleset.cards.all.filter(isForAnyone).map((card) => ({
      name: `the card ${card.id}`,
      card: card.id,
      units: card.kind === 'relic' && card.grants.length > 0 ? VETERANS : COMPANY,
      owners: giverParts(card),
    })),
    ...ruleset.twists.all.map((twist) => ({
      name: `the twist ${twist.id}`,
      twists: [twist.id],
      units: twist.grants.length > 0 ? VETERANS : COMPANY,
      owners: giverParts(twist),
    })),
    ...ruleset.objectives.all.map((objective) => ({
      name: `the objective ${objective.id}`,
      objective: objective.id,
      units: COMPANY,
      owners: [objective],
    })),
  ];
}

/** In battle: effects, and the ids of skills and weapons. */
export function promisesOf(owners) {
  const all = withSummoned(owners);
  const isTool = ({ kind }) => kind === 'skill' || kind === 'weapon';
  return {
    inBattle: all.flatMap((owner) => [...(owner.effects ?? []), ...(isTool(owner) ? [owner.id] : [])]),
    runEffects: all.flatMap((owner) => owner.runEffects ?? []),
  };
}

export const exhibits = [...unitExhibits(), ...partExhibits(), ...bondExhibits(), ...draftExhibits()].map(
  ({ owners, ...exhibit }) => ({ ...exhibit, ...promisesOf(owners) }),
);

/** These need two seats, which `teamEntries.test.ts` gives them. */
export const teamExhibits = ['doctrine', 'card'].flatMap((kind) =>
  ruleset[`${kind}s`].all
    .filter(({ forTeams }) => forTeams)
    .map((entry) => ({
      name: `the ${kind} ${entry.id}`,
      [kind]: entry.id,
      ...promisesOf([entry, entry.shared].filter(Boolean).flatMap(giverParts)),
    })),
);

/** Something for the Rust to fight: blockers, guns and a medic. */
export function garrison(rank) {
  return {
    units: ['ingot', 'rivet', 'bramble', 'sleet', 'filament', 'sprout'].map((id) => ({
      id,
      rank,
      items: [],
    })),
  };
}
