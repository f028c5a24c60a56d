/** Effects that pass the schema and still could not do what they say. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { Action, Amount, Effect, Step, Trigger } from '../../content/schema/effects.ts';
import type { RunEffect } from '../../content/schema/runEffects.ts';
import { each, entriesOf, problemAt, under, type Location } from './location.ts';
import { amountsOf, effectsIn, grantsIn, runEffectsIn, sharedIn, stepsIn, type Setting } from './walk.ts';

/** What each trigger hands to its effect, and whether it can come to a holder with no body. */
const TRIGGER_TRAITS: Record<Trigger, { other?: true; event?: true; commander?: true }> = {
  start: { commander: true },
  deploy: {},
  always: { commander: true },
  every: { commander: true },
  attack: { other: true },
  hit: { other: true, event: true },
  mend: { other: true, event: true },
  hurt: { other: true, event: true },
  block: { other: true },
  kill: { other: true },
  burst: { other: true },
  cast: {},
  death: { other: true },
  allyCast: { other: true, commander: true },
  allyDeath: { other: true, commander: true },
  foeDeath: { other: true, commander: true },
  foeFall: { other: true, commander: true },
  brownOut: {},
  mix: { other: true },
  shove: { other: true },
  moved: {},
  art: {},
};

const MOVES = new Set(['push', 'pull', 'jump', 'leap']);
/** A shot or a skill that lands later starts a new chain of effects, so these could feed themselves for ever. */
const EXTRA_ATTACKS = new Set(['fire', 'borrow', 'recast']);
const RESULTS_OF_ATTACKS = new Set<Trigger>(['hit', 'mend', 'hurt', 'burst', 'mix', 'shove']);
const BODILY_AMOUNTS = new Set(['attack', 'health', 'armour', 'capacity', 'items']);

export function misusedVocabulary(content: Content): ContentProblem[] {
  return [
    ...grantsIn(content)
      .filter(([grant, location]) => grant.holders === 'members' && location.kind !== 'bonds')
      .map(([, location]) => problemAt(under(location, 'holders'), 'has no members: only a bond does')),
    ...effectsIn(content).flatMap((situated) => [...effectProblems(...situated)]),
    ...stepsIn(content).flatMap((situated) => [...stepProblems(...situated)]),
    ...runEffectsIn(content).flatMap((located) => [...runEffectProblems(...located)]),
    ...teamProblems(content),
  ];
}

/** An entry can start or stop reaching a seat that is ready, so it must change nothing there at that moment. */
function* teamProblems(content: Content): Generator<ContentProblem> {
  for (const [entry, location] of [...entriesOf(content, 'doctrines'), ...entriesOf(content, 'cards')]) {
    if (entry.shared && !entry.forTeams)
      yield problemAt(
        under(location, 'shared'),
        'has nobody to reach in a run alone: it goes with "forTeams"',
      );
  }
  for (const [shared, sharedLocation] of sharedIn(content)) {
    for (const [effect, location] of each(shared.runEffects, sharedLocation, 'runEffects')) {
      if (effect.on === 'gain')
        yield problemAt(under(location, 'on'), 'is never gained by those that it reaches');
      if (effect.do.some((action) => action.act === 'perk' && action.perk === 'boardSlots'))
        yield problemAt(under(location, 'do'), "could change a ready teammate's board");
    }
  }
}

function offers({ trigger }: Setting, what: 'other' | 'event'): boolean {
  return trigger !== null && TRIGGER_TRAITS[trigger][what] === true;
}

function lacks({ trigger }: Setting, what: string): string {
  return `needs ${what}, and ${trigger === null ? 'a skill or an art' : `"${trigger}"`} has none`;
}

function* effectProblems(effect: Effect, location: Location, setting: Setting): Generator<ContentProblem> {
  for (const field of ['ifOther', 'within'] as const) {
    if (field in effect && !offers(setting, 'other')) {
      yield problemAt(under(location, field), lacks(setting, 'an other unit'));
    }
  }
  for (const field of ['nth', 'chance', 'cooldown', 'limit'] as const) {
    if (field in effect && effect.on === 'always') {
      yield problemAt(under(location, field), 'counts occasions, and "always" has none');
    }
  }
  const isPaced = effect.cooldown !== undefined || effect.limit !== undefined;
  if (!isPaced && RESULTS_OF_ATTACKS.has(effect.on) && effect.do.some(({ act }) => EXTRA_ATTACKS.has(act))) {
    yield problemAt(under(location, 'on'), 'could set itself off for ever: give "cooldown" or "limit"');
  }
  if (setting.isCommander && !TRIGGER_TRAITS[effect.on].commander) {
    yield problemAt(under(location, 'on'), `waits for "${effect.on}", which never happens to a commander`);
  }
}

function* stepProblems(step: Step, stepLocation: Location, setting: Setting): Generator<ContentProblem> {
  const { to } = step;
  const centre = typeof to === 'string' ? to : to.around;
  if (centre === 'other' && !setting.isPlaced && !offers(setting, 'other')) {
    yield problemAt(under(stepLocation, 'to'), lacks(setting, 'an other unit'));
  }
  if (typeof to === 'object' && to.skipCentre && !to.around) {
    yield problemAt(under(stepLocation, 'to', 'skipCentre'), 'has no centre to skip: it goes with "around"');
  }
  if (typeof to === 'object' && to.line && (!to.around || to.radius === undefined)) {
    yield problemAt(
      under(stepLocation, 'to', 'line'),
      'has no end or no width: it goes with "around" and "radius"',
    );
  }
  if (typeof to === 'object' && to.pick && to.count === undefined) {
    yield problemAt(
      under(stepLocation, 'to', 'pick'),
      'picks from a group and takes all of it: it goes with "count"',
    );
  }
  if (setting.isCommander && (centre === 'target' || (typeof to === 'object' && to.inRange))) {
    yield problemAt(under(stepLocation, 'to'), 'aims with a weapon, and a commander has none');
  }
  for (const [action, location] of each(step.do, stepLocation, 'do')) {
    const fault = actionFault(action, step, setting);
    if (fault) yield problemAt(location, fault);
    for (const [amount, amountLocation] of amountsOf(action, location)) {
      const unread = amountFault(amount, setting);
      if (unread) yield problemAt(under(amountLocation, 'of'), unread);
    }
  }
}

function actionFault(action: Action, { to, do: actions }: Step, setting: Setting): string | null {
  const needsOther = action.act === 'spread' || (action.act === 'fire' && action.at);
  if (needsOther && !setting.isPlaced && !offers(setting, 'other')) return lacks(setting, 'an other unit');
  if (setting.trigger === 'always' && action.act !== 'modify' && action.act !== 'status') {
    return `cannot keep up "${action.act}": under "always" only "modify" and "status" work`;
  }
  if (action.act === 'modify' && action.flat === undefined && action.percent === undefined) {
    return 'modifies nothing: give "flat" or "percent"';
  }
  if (MOVES.has(action.act) && actions.some((other) => other.act === 'status' && other.status === 'pinned')) {
    return `cannot ${action.act} what the same step pins: statuses land first`;
  }
  if (action.act === 'redeploy' && typeof to === 'object' && to.who !== 'fallen') {
    return `redeploys ${to.who}, and only the fallen can redeploy`;
  }
  return null;
}

function amountFault(amount: Amount, setting: Setting): string | null {
  if (typeof amount === 'number' || Array.isArray(amount)) return null;
  if (amount.of === 'event' && !offers(setting, 'event'))
    return lacks(setting, 'an amount of damage or repair');
  if (setting.isCommander && BODILY_AMOUNTS.has(amount.of))
    return `reads "${amount.of}", and a commander has none`;
  return null;
}

function* runEffectProblems(effect: RunEffect, effectLocation: Location): Generator<ContentProblem> {
  const { kind } = effectLocation;
  if (effect.on === 'gain' && !['doctrines', 'cards', 'objectives', 'twists'].includes(kind)) {
    yield problemAt(
      under(effectLocation, 'on'),
      'is never gained: only doctrines, cards, objectives and twists are',
    );
  }
  if (effect.on === 'layers' && (kind !== 'bonds' || effect.nth === undefined)) {
    yield problemAt(under(effectLocation, 'on'), 'waits for layers, which takes a bond and "nth"');
  }
  for (const [action, location] of each(effect.do, effectLocation, 'do')) {
    if ((action.act === 'perk') !== (effect.on === 'always')) {
      yield problemAt(location, 'must keep perks under "always", and nothing else there');
    }
    if (action.act === 'mutate' && kind !== 'parts') yield problemAt(location, 'has no wearer to mutate');
  }
}
