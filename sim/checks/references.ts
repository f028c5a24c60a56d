/** Every place where one entry names another. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { Condition, Selector } from '../../content/schema/effects.ts';
import type { RunAction } from '../../content/schema/runEffects.ts';
import { buildsOf, each, entriesOf, problemAt, under, type Kind, type Location } from './location.ts';
import { amountsOf, effectsIn, runEffectsIn, stepsIn } from './walk.ts';

export interface Reference {
  location: Location;
  id: string;
  /** The tables in which it is looked up. */
  among: Kind[];
  /** Having the entry at `location` brings the named one into play. */
  brings: boolean;
}

export const ORIGIN_KINDS = {
  bond: 'bonds',
  doctrine: 'doctrines',
  card: 'cards',
  enemy: 'enemies',
} as const;

export function danglingReferences(content: Content): ContentProblem[] {
  const { defaultDoctrine, startingArts } = content.expedition;
  const { prices, againstWaves, skirmish, testRange } = content.workshop;
  const from = (file: string) => (field: string, id: string, kind: Kind) => ({ file, field, id, kind });
  const [expedition, workshop] = [from('expedition-tuning.json'), from('workshop-tuning.json')];
  const inTuning = [
    expedition('defaultDoctrine', defaultDoctrine, 'doctrines'),
    ...startingArts.map((id, index) => expedition(`startingArts[${index}]`, id, 'arts')),
    ...content.challenge.stepTwists.map((id, index) =>
      from('challenge-tuning.json')(`stepTwists[${index}]`, id, 'twists'),
    ),
    ...Object.keys(prices).map((id) => workshop(`prices.${id}`, id, 'parts')),
    ...Object.keys(againstWaves.prices).map((id) => workshop(`againstWaves.prices.${id}`, id, 'parts')),
    ...skirmish.arts.map((id, index) => workshop(`skirmish.arts[${index}]`, id, 'arts')),
    workshop('testRange.dummyChassis', testRange.dummyChassis, 'parts'),
  ];
  return [
    ...referencesIn(content)
      .filter(({ id, among }) => !among.some((kind) => content[kind].find(id)))
      .map(({ location, id, among }) => problemAt(location, namesNothing(id, among))),
    ...inTuning
      .filter(({ id, kind }) => !content[kind].find(id))
      .map(({ file, field, id, kind }) => ({
        file,
        field,
        message: namesNothing(id, [kind]),
      })),
  ];
}

function namesNothing(id: string, among: Kind[]): string {
  return `names "${id}", which is not among the ${among.join(' or ')}`;
}

export function referencesIn(content: Content): Reference[] {
  return [...ofEntries(content), ...ofBattleEffects(content), ...ofRunEffects(content)];
}

function names(id: string | undefined, location: Location, ...among: Kind[]): Reference[] {
  return id === undefined ? [] : [{ location, id, among, brings: false }];
}

function brings(id: string | undefined, location: Location, ...among: Kind[]): Reference[] {
  return id === undefined ? [] : [{ location, id, among, brings: true }];
}

function* ofEntries(content: Content): Generator<Reference> {
  for (const [build, location] of buildsOf(content)) {
    yield* brings(build.chassis, under(location, 'chassis'), 'parts');
    for (const [part, partLocation] of each(build.parts, location, 'parts'))
      yield* brings(part, partLocation, 'parts');
    if ('family' in build) yield* brings(build.family, under(location, 'family'), 'families');
    else yield* names(build.foundry, under(location, 'foundry'), 'bonds');
  }
  for (const [unit, location] of entriesOf(content, 'units')) {
    for (const [role, roleLocation] of each(unit.roles, location, 'roles'))
      yield* names(role, roleLocation, 'bonds');
    yield* brings(unit.placedSummon, under(location, 'placedSummon'), 'summons');
  }
  for (const [enemy, location] of entriesOf(content, 'enemies')) {
    yield* brings(enemy.escort?.enemy, under(location, 'escort', 'enemy'), 'enemies');
    yield* brings(enemy.salvage, under(location, 'salvage'), 'items');
  }
  for (const [{ id }, location] of entriesOf(content, 'wardens'))
    yield* brings(id, under(location, 'id'), 'enemies');
  for (const [objective, location] of entriesOf(content, 'objectives'))
    if (objective.kind !== 'outpost') yield* brings(objective.enemy, under(location, 'enemy'), 'enemies');
  for (const [twist, twistLocation] of entriesOf(content, 'twists'))
    for (const [{ oneOf }, location] of each(twist.rust, twistLocation, 'rust'))
      for (const [part, partLocation] of each(oneOf, location, 'oneOf'))
        yield* brings(part, partLocation, 'parts');
  for (const [army, armyLocation] of entriesOf(content, 'armies')) {
    for (const [squad, location] of each(army.squads, armyLocation, 'squads')) {
      yield* names(squad.chassis, under(location, 'chassis'), 'parts');
      for (const [part, partLocation] of each(squad.parts, location, 'parts'))
        yield* names(part, partLocation, 'parts');
    }
  }
  for (const [trial, location] of entriesOf(content, 'trials')) {
    for (const [{ unit }, machineLocation] of each(trial.machines, location, 'machines'))
      yield* names(unit, under(machineLocation, 'unit'), 'units');
    for (const [{ enemy }, groupLocation] of each(trial.wave, location, 'wave'))
      yield* names(enemy, under(groupLocation, 'enemy'), 'enemies');
    for (const [field, kind] of [
      ['items', 'items'],
      ['parts', 'refits'],
      ['arts', 'arts'],
    ] as const)
      for (const [id, idLocation] of each(trial[field], location, field)) yield* names(id, idLocation, kind);
  }
  for (const [{ id, from }, location] of entriesOf(content, 'refits')) {
    yield* brings(id, under(location, 'id'), 'parts');
    yield* names(from, under(location, 'from'), 'parts');
  }
  for (const [{ id, origin }, location] of entriesOf(content, 'items')) {
    yield* brings(id, under(location, 'id'), 'parts');
    if (origin) yield* names(origin.id, under(location, 'origin', 'id'), ORIGIN_KINDS[origin.kind]);
  }
}

function* ofBattleEffects(content: Content): Generator<Reference> {
  for (const [effect, location] of effectsIn(content)) {
    yield* ofConditions(effect.if, under(location, 'if'));
    yield* ofConditions(effect.ifOther, under(location, 'ifOther'));
  }
  for (const [part, location] of entriesOf(content, 'parts')) {
    if (part.kind === 'skill') yield* ofSelector(part.needs, under(location, 'needs'));
  }
  for (const [step, stepLocation] of stepsIn(content)) {
    yield* ofSelector(step.to, under(stepLocation, 'to'));
    for (const [action, location] of each(step.do, stepLocation, 'do')) {
      if (action.act === 'summon') yield* brings(action.unit, under(location, 'unit'), 'summons', 'enemies');
      yield* ofBond(action, location);
      for (const [amount, amountLocation] of amountsOf(action, location))
        yield* ofBond(amount, amountLocation);
    }
  }
}

function ofSelector(selector: Selector | undefined, location: Location): Reference[] {
  return typeof selector === 'object' ? ofConditions(selector.where, under(location, 'where')) : [];
}

function ofConditions(conditions: Condition[] | undefined, listLocation: Location): Reference[] {
  return each(conditions, listLocation).flatMap(([condition, location]) => {
    if (condition.is === 'on' || condition.is === 'near')
      return names(condition.terrain, under(location, 'terrain'), 'terrain');
    if (condition.is === 'tagged') return names(condition.tag, under(location, 'tag'), 'bonds', 'families');
    return ofBond(condition, location);
  });
}

/** Actions, amounts and conditions all name a bond in the same way. */
function ofBond(term: number | object, location: Location): Reference[] {
  const bond = typeof term === 'object' && 'bond' in term ? term.bond : undefined;
  return typeof bond === 'string' ? names(bond, under(location, 'bond'), 'bonds') : [];
}

function* ofRunEffects(content: Content): Generator<Reference> {
  for (const [effect, effectLocation] of runEffectsIn(content)) {
    yield* names(effect.tag, under(effectLocation, 'tag'), 'bonds');
    for (const [action, location] of each(effect.do, effectLocation, 'do'))
      yield* ofRunAction(action, location);
  }
}

function* ofRunAction(action: RunAction, location: Location): Generator<Reference> {
  yield* ofBond(action, location);
  if ('amount' in action) yield* ofBond(action.amount, under(location, 'amount'));
  if (action.act === 'art') yield* brings(action.art, under(location, 'art'), 'arts');
  if (action.act === 'bounty') yield* brings(action.enemy, under(location, 'enemy'), 'enemies');
  if (action.act === 'item') {
    for (const [item, itemLocation] of each(action.from, location, 'from'))
      yield* brings(item, itemLocation, 'items');
  }
}
