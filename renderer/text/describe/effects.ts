/** A battle effect as one sentence: "Every 3rd hit: chills the target for 2 s." */
import type { Effect, Grant, Trigger } from '../../../content/schema/effects.ts';
import { stepText } from './actions.ts';
import { narrowed, whileText } from './conditions.ts';
import { limitText, ordinal, paragraph, phrase, present, sentence, single, withNotes } from './phrases.ts';
import type { EffectUsage } from './usage.ts';

/** Which side the other unit of each trigger is on. */
const OTHERS: Record<Trigger, 'foes' | 'allies' | null> = {
  start: null,
  deploy: null,
  always: null,
  every: null,
  cast: null,
  brownOut: null,
  moved: null,
  art: null,
  foeFall: 'foes',
  mix: 'foes',
  shove: 'foes',
  attack: 'foes',
  hit: 'foes',
  hurt: 'foes',
  block: 'foes',
  kill: 'foes',
  burst: 'foes',
  death: 'foes',
  foeDeath: 'foes',
  mend: 'allies',
  allyCast: 'allies',
  allyDeath: 'allies',
};

export function effectLines(effects: readonly Effect[], usage: EffectUsage): string[] {
  return effects.map((effect) => effectLine(effect, { ...usage, trigger: effect.on }));
}

export function grantLines(grants: readonly Grant[], usage: EffectUsage): string[] {
  return grants.flatMap(({ holders, effects, only }) => {
    const lines = effectLines(effects, { ...usage, holders, ...(only && { phase: true }) });
    return only ? [phrase(`line.${only}`, { text: paragraph(lines) })] : lines;
  });
}

function effectLine(effect: Effect, usage: EffectUsage): string {
  const own = stepText(effect, usage);
  const isForReserve = effect.if?.some(({ is, not }) => is === 'visiting' && !not);
  const holders = usage.holders === 'machines' && isForReserve ? 'reserve' : usage.holders;
  const holder = holders && holders !== 'commander' && phrase(`holders.${holders}`);
  const does = holder ? phrase('line.held', { holder, does: own }) : own;
  const state = effect.if && whileText(effect.if);
  if (effect.on === 'always') return sentence(state ? phrase('line.while', { text: does, state }) : does);

  const trigger = triggerText(effect, usage);
  const when = withNotes(state ? phrase('line.while', { text: trigger, state }) : trigger, paceOf(effect));
  const limit = effect.limit && !isDelay(effect) ? [limitText('perBattle', effect.limit)] : [];
  return sentence(phrase(holder ? 'line.whenHeld' : 'line.when', { when, does: withNotes(does, limit) }));
}

/** A timer that fires once, or that its holder does not outlive. */
function isDelay(effect: Effect): boolean {
  const isLast = effect.limit === 1 || (effect.to === 'self' && effect.do.some(({ act }) => act === 'exit'));
  return effect.on === 'every' && isLast && !effect.if;
}

function triggerText(effect: Effect, { phase, holders }: EffectUsage): string {
  if (isDelay(effect)) return phrase('on.delay', { seconds: effect.seconds });
  if (effect.on === 'start' && phase) return phrase('on.start.phase');
  if (effect.on === 'start') return phrase(holders ? 'on.start.battle' : 'on.start.own');
  return phrase(`on.${effect.on}.${effect.nth ? 'nth' : 'each'}`, {
    nth: effect.nth && ordinal(effect.nth),
    count: effect.seconds,
    other: otherText(effect),
    context: effect.ifOther || effect.within ? 'picky' : undefined,
  });
}

function otherText(effect: Effect): string | undefined {
  const side = OTHERS[effect.on];
  if (!side) return undefined;
  const units = single('any', narrowed(phrase(`who.${side}`, { count: 1 }), effect.ifOther));
  return effect.within ? phrase('where.within', { units, count: effect.within }) : units;
}

function paceOf({ chance, cooldown }: Effect): string[] {
  return present([
    chance !== undefined && phrase('note.chance', { chance }),
    cooldown !== undefined && phrase('note.cooldown', { count: cooldown }),
  ]);
}
