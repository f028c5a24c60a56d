/** Every effect, step and action in the content, however deep it lies. */
import type { Content } from '../../content/load.ts';
import type { Action, Amount, Effect, Grant, Step, Trigger } from '../../content/schema/effects.ts';
import type { RunEffect } from '../../content/schema/runEffects.ts';
import { each, entriesOf, under, type Site, type Sited } from './site.ts';

/** What a step can count on when it runs. */
export interface Setting {
  /** Null for the steps of a skill or an art. */
  trigger: Trigger | null;
  /** The holder has no body: no weapon, no health and no place to move to. */
  isCommander: boolean;
  /** It lies inside a strike, glyph, trap or channel, where `other` is the unit that was marked. */
  isPlaced?: true;
}

export type Situated<Value> = [value: Value, site: Site, setting: Setting];

/** Bonds' steps, doctrines and cards: all that hand out grants and run effects. */
function giversIn(content: Content): Sited<{ grants: Grant[]; runEffects: RunEffect[] }>[] {
  return [
    ...entriesOf(content, 'bonds').flatMap(([bond, site]) => each(bond.steps, site, 'steps')),
    ...entriesOf(content, 'doctrines'),
    ...entriesOf(content, 'cards'),
  ];
}

function traitsIn(content: Content): Sited<{ effects: Effect[]; runEffects: RunEffect[] }>[] {
  return entriesOf(content, 'units').map(([unit, site]) => [unit.trait, under(site, 'trait')]);
}

export function grantsIn(content: Content): Sited<Grant>[] {
  return giversIn(content).flatMap(([giver, site]) => each(giver.grants, site, 'grants'));
}

export function runEffectsIn(content: Content): Sited<RunEffect>[] {
  return [...entriesOf(content, 'parts'), ...traitsIn(content), ...giversIn(content)].flatMap(
    ([owner, site]) => each(owner.runEffects, site, 'runEffects'),
  );
}

export function effectsIn(content: Content): Situated<Effect>[] {
  const owners: Sited<{ effects: Effect[]; holders?: Grant['holders'] }>[] = [
    ...(['parts', 'summons', 'enemies', 'bosses'] as const).flatMap((kind) => entriesOf(content, kind)),
    ...entriesOf(content, 'bosses').flatMap(([boss, site]) => each(boss.phases, site, 'phases')),
    ...traitsIn(content),
    ...grantsIn(content),
  ];
  return owners.flatMap(([owner, ownerSite]) =>
    each(owner.effects, ownerSite, 'effects').map(([effect, site]): Situated<Effect> => [
      effect,
      site,
      { trigger: effect.on, isCommander: owner.holders === 'commander' },
    ]),
  );
}

/** With the steps inside strikes, glyphs, traps and channels. */
export function stepsIn(content: Content): Situated<Step>[] {
  const cast = [...entriesOf(content, 'parts'), ...entriesOf(content, 'arts')]
    .flatMap(([owner, site]) => ('steps' in owner ? each(owner.steps, site, 'steps') : []))
    .map(([step, site]): Situated<Step> => [step, site, { trigger: null, isCommander: false }]);
  return [...effectsIn(content), ...cast].flatMap(withInnerSteps);
}

function withInnerSteps([step, site, setting]: Situated<Step>): Situated<Step>[] {
  const inner = each(step.do, site, 'do')
    .flatMap(([action, actionSite]) => ('steps' in action ? each(action.steps, actionSite, 'steps') : []))
    .map((sited): Situated<Step> => [...sited, { ...setting, isPlaced: true }]);
  return [[step, site, setting], ...inner];
}

export function amountsOf(action: Action, site: Site): Sited<Amount>[] {
  const amounts = action.act === 'modify' ? { flat: action.flat, percent: action.percent } : {};
  return Object.entries<Amount | undefined>('amount' in action ? { amount: action.amount } : amounts).flatMap(
    ([field, amount]): Sited<Amount>[] => (amount === undefined ? [] : [[amount, under(site, field)]]),
  );
}
