/** Whether recruits, summons, enemies, bosses, items and refits can be made from their parts. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { faultsOf, type BlueprintFault } from '../blueprint/validity.ts';
import { buildsOf, each, entriesOf, problemAt, under } from './location.ts';

export function unbuildable(content: Content): ContentProblem[] {
  return [
    ...blueprintProblems(content),
    ...recruitProblems(content),
    ...rustProblems(content),
    ...itemProblems(content),
    ...refitProblems(content),
  ];
}

function* blueprintProblems(content: Content): Generator<ContentProblem> {
  const fitting = (part: string) => ({ part, level: 1 as const });
  const squads = entriesOf(content, 'armies').flatMap(([army, location]) =>
    each(army.squads, location, 'squads'),
  );
  for (const [build, location] of [...buildsOf(content), ...squads]) {
    const blueprint = { chassis: fitting(build.chassis), parts: build.parts.map(fitting) };
    for (const fault of faultsOf(blueprint, content.parts)) {
      // An unknown part is reported once, as a dangling reference.
      if (fault.fault === 'unknownPart') continue;
      yield problemAt(under(location, fault.fault === 'notAChassis' ? 'chassis' : 'parts'), wordFault(fault));
    }
  }
}

function wordFault(fault: Exclude<BlueprintFault, { fault: 'unknownPart' }>): string {
  switch (fault.fault) {
    case 'notAChassis':
      return `stands on "${fault.part}", which is not a chassis`;
    case 'secondChassis':
      return `has the chassis "${fault.part}" among its parts`;
    case 'noSlot':
      return `has ${fault.fitted} of kind ${fault.kind}, and its chassis has slots for ${fault.slots}`;
    case 'overweight':
      return `carries a weight of ${fault.weight}, and its chassis bears ${fault.limit}`;
    case 'missing':
      return `has no ${fault.kind}`;
  }
}

function* recruitProblems(content: Content): Generator<ContentProblem> {
  const isBondOf = (id: string, kind: string) => (content.bonds.find(id)?.kind ?? kind) === kind;
  for (const [unit, location] of entriesOf(content, 'units')) {
    if (!unit.parts.some((id) => content.parts.find(id)?.kind === 'skill')) {
      yield problemAt(under(location, 'parts'), 'has no skill');
    }
    if (unit.trait.effects.length + unit.trait.runEffects.length === 0) {
      yield problemAt(under(location, 'trait'), 'has a trait that does nothing');
    }
    if (!isBondOf(unit.foundry, 'foundry')) {
      yield problemAt(under(location, 'foundry'), `has the role "${unit.foundry}" as its foundry`);
    }
    for (const [role, roleLocation] of each(unit.roles, location, 'roles')) {
      if (!isBondOf(role, 'role')) yield problemAt(roleLocation, `has the foundry "${role}" as a role`);
    }
  }
}

function* rustProblems(content: Content): Generator<ContentProblem> {
  for (const [enemy, location] of [...entriesOf(content, 'enemies'), ...entriesOf(content, 'bosses')]) {
    for (const [id, partLocation] of each(enemy.parts, location, 'parts')) {
      const part = content.parts.find(id);
      if (part?.kind === 'brain' && part.movement !== 'march') {
        yield problemAt(partLocation, `would never leave its gate: "${id}" does not march`);
      }
    }
  }
  for (const [{ elite, salvage, parts }, location] of entriesOf(content, 'enemies')) {
    if (salvage === undefined) continue;
    const salvageLocation = under(location, 'salvage');
    if (!elite) {
      yield problemAt(salvageLocation, 'is not an elite, and only elites drop salvage');
    } else if (!parts.includes(salvage)) {
      yield problemAt(salvageLocation, `drops "${salvage}", which is not one of its own parts`);
    }
  }
  for (const [boss, location] of entriesOf(content, 'bosses')) {
    const chassis = content.parts.find(boss.chassis);
    if (chassis?.kind === 'chassis' && chassis.locomotion === 'flyer') {
      yield problemAt(under(location, 'chassis'), 'flies, and a boss must be within reach of melee');
    }
  }
}

function* itemProblems(content: Content): Generator<ContentProblem> {
  for (const [item, location] of entriesOf(content, 'items')) {
    const kind = content.parts.find(item.id)?.kind;
    if (kind === 'chassis' || kind === 'skill' || kind === 'brain') {
      yield problemAt(under(location, 'id'), `is a ${kind}, which cannot be worn`);
    }
  }
}

function* refitProblems(content: Content): Generator<ContentProblem> {
  const versionOf = new Map<string, string>();
  for (const [{ id, from }, location] of entriesOf(content, 'refits')) {
    const kind = content.parts.find(id)?.kind;
    if (kind === undefined) continue;
    if (kind !== 'weapon' && kind !== 'skill' && kind !== 'augment') {
      yield problemAt(
        under(location, 'id'),
        `is of kind ${kind}, and a refit is a weapon, a skill or an augment`,
      );
      continue;
    }
    const original = from === undefined ? undefined : content.parts.find(from);
    if (!original) continue;
    const fromLocation = under(location, 'from');
    const rival = versionOf.get(original.id);
    if (original.open) {
      yield problemAt(
        fromLocation,
        `comes from "${original.id}", which is open to players and not the Rust's own`,
      );
    } else if (original.kind !== kind) {
      yield problemAt(fromLocation, `is of kind ${kind}, and "${original.id}" is of kind ${original.kind}`);
    } else if (rival !== undefined) {
      yield problemAt(fromLocation, `comes from "${original.id}", as "${rival}" already does`);
    } else {
      versionOf.set(original.id, id);
    }
  }
}
