/** Every place where one entry names another. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { Condition, Selector } from '../../content/schema/effects.ts';
import type { RunAction } from '../../content/schema/runEffects.ts';
import { buildsOf, each, entriesOf, problemAt, under, type Kind, type Site } from './site.ts';
import { amountsOf, effectsIn, runEffectsIn, stepsIn } from './walk.ts';

export interface Reference {
  site: Site;
  id: string;
  /** The tables in which it is looked up. */
  among: Kind[];
  /** Having the entry at `site` brings the named one into play. */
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
  const { prices, skirmish, testRange } = content.workshop;
  const from = (file: string) => (field: string, id: string, kind: Kind) => ({ file, field, id, kind });
  const [expedition, workshop] = [from('expedition-tuning.json'), from('workshop-tuning.json')];
  const inTuning = [
    expedition('defaultDoctrine', defaultDoctrine, 'doctrines'),
    ...startingArts.map((id, index) => expedition(`startingArts[${index}]`, id, 'arts')),
    ...Object.keys(prices).map((id) => workshop(`prices.${id}`, id, 'parts')),
    ...skirmish.arts.map((id, index) => workshop(`skirmish.arts[${index}]`, id, 'arts')),
    workshop('testRange.dummyChassis', testRange.dummyChassis, 'parts'),
  ];
  return [
    ...referencesIn(content)
      .filter(({ id, among }) => !among.some((kind) => content[kind].find(id)))
      .map(({ site, id, among }) => problemAt(site, namesNothing(id, among))),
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

function names(id: string | undefined, site: Site, ...among: Kind[]): Reference[] {
  return id === undefined ? [] : [{ site, id, among, brings: false }];
}

function brings(id: string | undefined, site: Site, ...among: Kind[]): Reference[] {
  return id === undefined ? [] : [{ site, id, among, brings: true }];
}

function* ofEntries(content: Content): Generator<Reference> {
  for (const [build, site] of buildsOf(content)) {
    yield* brings(build.chassis, under(site, 'chassis'), 'parts');
    for (const [part, partSite] of each(build.parts, site, 'parts')) yield* brings(part, partSite, 'parts');
    if ('family' in build) yield* brings(build.family, under(site, 'family'), 'families');
    else yield* names(build.foundry, under(site, 'foundry'), 'bonds');
  }
  for (const [unit, site] of entriesOf(content, 'units')) {
    for (const [role, roleSite] of each(unit.roles, site, 'roles')) yield* names(role, roleSite, 'bonds');
    yield* brings(unit.placedSummon, under(site, 'placedSummon'), 'summons');
  }
  for (const [enemy, site] of entriesOf(content, 'enemies')) {
    yield* brings(enemy.escort?.enemy, under(site, 'escort', 'enemy'), 'enemies');
    yield* brings(enemy.salvage, under(site, 'salvage'), 'items');
  }
  for (const [army, armySite] of entriesOf(content, 'armies')) {
    for (const [squad, site] of each(army.squads, armySite, 'squads')) {
      yield* names(squad.chassis, under(site, 'chassis'), 'parts');
      for (const [part, partSite] of each(squad.parts, site, 'parts')) yield* names(part, partSite, 'parts');
    }
  }
  for (const [{ id, origin }, site] of entriesOf(content, 'items')) {
    yield* brings(id, under(site, 'id'), 'parts');
    if (origin) yield* names(origin.id, under(site, 'origin', 'id'), ORIGIN_KINDS[origin.kind]);
  }
}

function* ofBattleEffects(content: Content): Generator<Reference> {
  for (const [effect, site] of effectsIn(content)) {
    yield* ofConditions(effect.if, under(site, 'if'));
    yield* ofConditions(effect.ifOther, under(site, 'ifOther'));
  }
  for (const [part, site] of entriesOf(content, 'parts')) {
    if (part.kind === 'skill') yield* ofSelector(part.needs, under(site, 'needs'));
  }
  for (const [step, stepSite] of stepsIn(content)) {
    yield* ofSelector(step.to, under(stepSite, 'to'));
    for (const [action, site] of each(step.do, stepSite, 'do')) {
      if (action.act === 'summon') yield* brings(action.unit, under(site, 'unit'), 'summons', 'enemies');
      yield* ofBond(action, site);
      for (const [amount, amountSite] of amountsOf(action, site)) yield* ofBond(amount, amountSite);
    }
  }
}

function ofSelector(selector: Selector | undefined, site: Site): Reference[] {
  return typeof selector === 'object' ? ofConditions(selector.where, under(site, 'where')) : [];
}

function ofConditions(conditions: Condition[] | undefined, listSite: Site): Reference[] {
  return each(conditions, listSite).flatMap(([condition, site]) =>
    condition.is === 'tagged'
      ? names(condition.tag, under(site, 'tag'), 'bonds', 'families')
      : ofBond(condition, site),
  );
}

/** Actions, amounts and conditions all name a bond in the same way. */
function ofBond(term: number | object, site: Site): Reference[] {
  const bond = typeof term === 'object' && 'bond' in term ? term.bond : undefined;
  return typeof bond === 'string' ? names(bond, under(site, 'bond'), 'bonds') : [];
}

function* ofRunEffects(content: Content): Generator<Reference> {
  for (const [effect, effectSite] of runEffectsIn(content)) {
    yield* names(effect.tag, under(effectSite, 'tag'), 'bonds');
    for (const [action, site] of each(effect.do, effectSite, 'do')) yield* ofRunAction(action, site);
  }
}

function* ofRunAction(action: RunAction, site: Site): Generator<Reference> {
  yield* ofBond(action, site);
  if ('amount' in action) yield* ofBond(action.amount, under(site, 'amount'));
  if (action.act === 'art') yield* brings(action.art, under(site, 'art'), 'arts');
  if (action.act === 'bounty') yield* brings(action.enemy, under(site, 'enemy'), 'enemies');
  if (action.act === 'item') {
    for (const [item, itemSite] of each(action.from, site, 'from')) yield* brings(item, itemSite, 'items');
  }
}
