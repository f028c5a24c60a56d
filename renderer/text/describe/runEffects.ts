/** A run effect as one sentence: "When bought: gain 3 Cinder layers." */
import {
  TRADE_TRIGGERS,
  type RunAction,
  type RunAmount,
  type RunEffect,
} from '../../../content/schema/runEffects.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { i18n } from '../i18n.ts';
import { formatChange, formatList } from '../numbers.ts';
import { creatures } from './actions.ts';
import { bondThing, isFixed } from './amounts.ts';
import { nameOf } from './names.ts';
import {
  counted,
  joined,
  limitText,
  ordinal,
  phrase,
  present,
  runsOf,
  sentence,
  withNotes,
} from './phrases.ts';
import type { EffectUsage } from './usage.ts';

interface Clause {
  /** Neighbours with the same verb are listed under it. Without one, `what` stands alone. */
  verb?: 'gain' | 'lose';
  what: string;
}

/** In a unit's trait, buying and selling mean that unit. */
export function runEffectLines(effects: readonly RunEffect[], usage: EffectUsage, inTrait = false): string[] {
  return effects.map((effect) => {
    const does = withNotes(actionsText(effect.do, usage), notesOf(effect));
    if (effect.on === 'gain' || effect.on === 'always') return sentence(does);
    const when = phrase(`run.on.${effect.on}.${effect.nth ? 'nth' : 'each'}`, {
      nth: effect.nth && ordinal(effect.nth),
      count: effect.nth,
      unit: effect.tag ? phrase('run.taggedUnit', { bond: nameOf('bond', effect.tag) }) : phrase('run.unit'),
      context: inTrait ? 'trait' : undefined,
    });
    return sentence(phrase('line.when', { when, does }));
  });
}

function notesOf({ on, limit = Infinity, benched }: RunEffect): string[] {
  const cap = TRADE_TRIGGERS.includes(on) ? shownRuleset().expedition.shop.tradeTriggersPerPrep : Infinity;
  const count = Math.min(limit, cap);
  return present([count < Infinity && limitText('perRound', count), benched && phrase('note.benched')]);
}

function actionsText(actions: readonly RunAction[], usage: EffectUsage): string {
  const clauses = runsOf(actions, (action) => JSON.stringify(action)).map((repeats) =>
    clauseOf(repeats[0], repeats.length, usage),
  );
  return joined(
    'clauses',
    runsOf(clauses, (clause) => clause.verb ?? null).map((run) => {
      const what = formatList(run.map((clause) => clause.what));
      return run[0].verb ? phrase(`run.act.${run[0].verb}`, { what }) : what;
    }),
  );
}

function clauseOf(action: RunAction, times: number, usage: EffectUsage): Clause {
  const gift = (key: string, fillings = {}): Clause => ({
    verb: 'gain',
    what: counted(times, phrase(`run.gift.${key}`, { count: times, ...fillings })),
  });
  const repeated = (text: string) => withNotes(text, times > 1 ? [phrase('note.times', { times })] : []);
  const deed = (key: string, fillings = {}): Clause => ({
    what: repeated(phrase(`run.act.${key}`, fillings)),
  });

  switch (action.act) {
    case 'credits':
    case 'life':
    case 'freeRerolls':
      return tally(action.amount, times, usage, (count) => phrase(`counted.${action.act}`, { count }));
    case 'repairBeacon':
      return deed(action.act, { percent: action.percent });
    case 'layers':
      return tally(action.amount, times, usage, (count) =>
        action.bond
          ? bondThing('layer', action.bond, count, usage)
          : phrase('counted.everyBondLayer', { count }),
      );
    case 'perk': {
      const amount = atLevel(action.amount, usage.level) * times;
      return {
        what: phrase(`run.perk.${action.perk}`, {
          change: formatChange(amount),
          count: Math.abs(amount),
          context: amount < 0 ? 'less' : undefined,
        }),
      };
    }
    case 'item': {
      if (!action.from) return gift(action.tier ? 'tieredItem' : 'item', { tier: action.tier });
      const names = action.from.map((id) => nameOf('item', id));
      const key = names.length > 1 ? 'itemAmong' : 'namedItem';
      const choice = new Intl.ListFormat(i18n.language, { type: 'disjunction' }).format(names);
      return { verb: 'gain', what: repeated(phrase(`run.gift.${key}`, { choice })) };
    }
    case 'recruit': {
      const unit = phrase(action.bond ? 'run.gift.member' : 'run.gift.unit', {
        count: times,
        bond: action.bond && nameOf('bond', action.bond),
      });
      return gift(action.tier ? 'tieredRecruit' : 'recruit', { unit, tier: action.tier });
    }
    case 'copy':
    case 'reinforce':
    case 'salvage':
      return gift(action.act);
    case 'matchLayers':
      return deed(action.act, { most: action.most });
    case 'art':
      return action.art ? deed('learn', { name: nameOf('art', action.art) }) : gift('art');
    case 'relic':
      return deed(action.act, { count: action.choices });
    case 'gatherLayers':
    case 'upgradeShop':
    case 'mutate':
      return deed(action.act);
    case 'bounty':
      return deed('bounty', {
        enemies: creatures(action.enemy, action.count),
        count: action.battles,
        reward: phrase('several', {
          count: action.credits,
          thing: phrase('counted.credits', { count: action.credits }),
        }),
      });
    case 'earthworks':
      return deed(`earthworks.${action.square}`, { count: action.count });
  }
}

function tally(
  amount: RunAmount,
  times: number,
  usage: EffectUsage,
  thing: (count: number) => string,
): Clause {
  const change = atLevel(isFixed(amount) ? amount : amount.amount, usage.level) * times;
  const count = Math.abs(change);
  const verb = change < 0 ? 'lose' : 'gain';
  const what = phrase('several', { count, thing: thing(count) });
  if (isFixed(amount)) return { verb, what };

  const { each, bond, per = 1, most } = amount;
  const basis = bond
    ? bondThing(each, bond, per, usage)
    : phrase(`counted.${each}`, { count: per, context: 'any' });
  const cap = most === undefined ? [] : [phrase('note.upTo', { most })];
  return {
    verb,
    what: withNotes(phrase('per', { value: what, count: per, thing: basis, context: 'tally' }), cap),
  };
}
