/** Every effect, step and action in the content, however deep it lies. */
import type { Content } from '../../content/load.ts';
import type { Action, Amount, Effect, Grant, Step, Trigger } from '../../content/schema/effects.ts';
import type { RunEffect } from '../../content/schema/runEffects.ts';
import { each, entriesOf, under, type Location, type Located } from './location.ts';
import type { Shared } from '../../content/schema/roster.ts';

/** What a step can count on when it runs. */
export interface Setting {
  /** Null for the steps of a skill or an art. */
  trigger: Trigger | null;
  /** The holder has no body: no weapon, no health and no place to move to. */
  isCommander: boolean;
  /** It lies inside a strike, glyph, trap or channel, where `other` is the unit that was marked. */
  isPlaced?: true;
}

export type Situated<Value> = [value: Value, location: Location, setting: Setting];

/** Bonds' steps, doctrines, cards and twists: all that hand out grants and run effects. */
function giversIn(content: Content): Located<{ grants: Grant[]; runEffects: RunEffect[] }>[] {
  return [
    ...entriesOf(content, 'bonds').flatMap(([bond, location]) => each(bond.steps, location, 'steps')),
    ...entriesOf(content, 'doctrines'),
    ...entriesOf(content, 'cards'),
    ...entriesOf(content, 'twists'),
    ...sharedIn(content),
  ];
}

export function sharedIn(content: Content): Located<Shared>[] {
  return [...entriesOf(content, 'doctrines'), ...entriesOf(content, 'cards')].flatMap(
    ([{ shared }, location]): Located<Shared>[] => (shared ? [[shared, under(location, 'shared')]] : []),
  );
}

function traitsIn(content: Content): Located<{ effects: Effect[]; runEffects: RunEffect[] }>[] {
  return entriesOf(content, 'units').map(([unit, location]) => [unit.trait, under(location, 'trait')]);
}

export function grantsIn(content: Content): Located<Grant>[] {
  return giversIn(content).flatMap(([giver, location]) => each(giver.grants, location, 'grants'));
}

export function runEffectsIn(content: Content): Located<RunEffect>[] {
  return [
    ...entriesOf(content, 'parts'),
    ...entriesOf(content, 'objectives'),
    ...traitsIn(content),
    ...giversIn(content),
  ].flatMap(([owner, location]) => each(owner.runEffects, location, 'runEffects'));
}

export function effectsIn(content: Content): Situated<Effect>[] {
  const owners: Located<{ effects: Effect[]; holders?: Grant['holders'] }>[] = [
    ...(['parts', 'summons', 'enemies', 'bosses', 'terrain'] as const).flatMap((kind) =>
      entriesOf(content, kind),
    ),
    ...entriesOf(content, 'bosses').flatMap(([boss, location]) => each(boss.phases, location, 'phases')),
    ...entriesOf(content, 'twists').flatMap(([twist, location]) => each(twist.rust, location, 'rust')),
    ...traitsIn(content),
    ...grantsIn(content),
  ];
  return owners.flatMap(([owner, ownerLocation]) =>
    each(owner.effects, ownerLocation, 'effects').map(([effect, location]): Situated<Effect> => [
      effect,
      location,
      { trigger: effect.on, isCommander: owner.holders === 'commander' },
    ]),
  );
}

/** With the steps inside strikes, glyphs, traps and channels. */
export function stepsIn(content: Content): Situated<Step>[] {
  const cast = [...entriesOf(content, 'parts'), ...entriesOf(content, 'arts')]
    .flatMap(([owner, location]) => ('steps' in owner ? each(owner.steps, location, 'steps') : []))
    .map(([step, location]): Situated<Step> => [step, location, { trigger: null, isCommander: false }]);
  const penalties = entriesOf(content, 'bosses').flatMap(([{ pairRule }, location]): Situated<Step>[] =>
    pairRule
      ? [
          [
            pairRule.penalty,
            under(under(location, 'pairRule'), 'penalty'),
            { trigger: null, isCommander: false },
          ],
        ]
      : [],
  );
  return [...effectsIn(content), ...cast, ...penalties].flatMap(withInnerSteps);
}

function withInnerSteps([step, location, setting]: Situated<Step>): Situated<Step>[] {
  const inner = each(step.do, location, 'do')
    .flatMap(([action, actionLocation]) =>
      'steps' in action ? each(action.steps, actionLocation, 'steps') : [],
    )
    .map((located): Situated<Step> => [...located, { ...setting, isPlaced: true }]);
  return [[step, location, setting], ...inner];
}

export function amountsOf(action: Action, location: Location): Located<Amount>[] {
  const amounts = action.act === 'modify' ? { flat: action.flat, percent: action.percent } : {};
  return Object.entries<Amount | undefined>('amount' in action ? { amount: action.amount } : amounts).flatMap(
    ([field, amount]): Located<Amount>[] => (amount === undefined ? [] : [[amount, under(location, field)]]),
  );
}
