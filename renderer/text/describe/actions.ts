/** A step's actions as one clause: "deals 80 energy damage and 400 burn to the target and slows it for 2 s". */
import type { Action, ActionOf, Amount, Step } from '../../../content/schema/effects.ts';
import { atLevel, type Levelled } from '../../../content/schema/terms.ts';
import { formatList } from '../numbers.ts';
import { amountText, bondThing, bonusList, statVerb } from './amounts.ts';
import { creatureName } from './names.ts';
import { counted, joined, percentText, phrase, present, runsOf, withNotes } from './phrases.ts';
import type { EffectUsage } from './usage.ts';
import { targetOf } from './targets.ts';

interface Clause {
  /** The catalogue key of a template with a place for `who` and `what`. */
  verb: string;
  /** Neighbours that differ only in this are listed under one verb. */
  what?: string;
  seconds?: Levelled | undefined;
  stacks?: number | undefined;
  notes?: string[];
  /** It goes to the seat, so it does not name the target. */
  forSeat?: true;
}

export function stepText(step: Step, usage: EffectUsage): string {
  const target = targetOf(step.to, usage);
  const onSelf = step.to === 'self';
  const runs = runsOf(
    step.do.map((action) => clauseOf(action, { ...usage, onSelf })),
    ({ what, ...rest }) => (what === undefined ? null : JSON.stringify(rest)),
  );
  const naming = runs.findIndex(([clause]) => !clause.forSeat);
  return joined(
    'clauses',
    runs.map((run, index) => {
      const [{ verb, what, seconds, stacks, notes = [] }] = run;
      let text = phrase(verbForm(verb, onSelf, usage), {
        who: index === naming ? target.name : target.pronoun,
        what: formatList(present(run.map((clause) => clause.what))),
      });
      const context = what === undefined ? 'status' : undefined;
      if (seconds) text = phrase('lasting', { text, context, seconds: atLevel(seconds, usage.level) });
      if (stacks) text = phrase('stacking', { text, count: stacks });
      return withNotes(text, notes);
    }),
  );
}

/** The most specific template first: a verb needs only the variants in which it reads differently. */
function verbForm(verb: string, onSelf: boolean, { aimed, trigger }: EffectUsage): string[] {
  if (!onSelf) return [verb];
  return present([aimed && `${verb}_aimed`, trigger === 'always' && `${verb}_always`, `${verb}_self`, verb]);
}

function clauseOf(action: Action, usage: EffectUsage): Clause {
  const level = (value: Levelled) => atLevel(value, usage.level);
  const worth = (amount: Amount, thing: string) =>
    amountText(amount, usage, (value, context) => phrase('worth', { value, thing, context }));
  const plain = (amount: Amount) =>
    amountText(amount, usage, (value, context) => phrase('size', { value, context }));

  switch (action.act) {
    case 'damage':
      return { verb: 'act.deal', what: worth(action.amount, phrase(`damage.${action.type}.word`)) };
    case 'buildUp':
      return { verb: 'act.deal', what: worth(action.amount, phrase(`elements.${action.element}.word`)) };
    case 'volley':
      return { verb: 'act.volley', what: worth(action.amount, phrase(`damage.${action.type}.word`)) };
    case 'repair':
      return { verb: 'act.repair', what: plain(action.amount) };
    case 'charge':
    case 'drain':
      return { verb: `act.${action.act}`, what: worth(action.amount, phrase('charge')) };
    case 'shield':
      return { verb: 'act.shield', what: plain(action.amount), seconds: action.seconds };
    case 'status':
      return { verb: `statuses.${action.status}.verb`, seconds: action.seconds };
    case 'modify': {
      const { verb, size } = statVerb(action, usage) ?? {
        verb: 'act.modify',
        size: bonusList([action], usage),
      };
      const notes = action.unique ? [phrase('note.unique')] : [];
      return { verb, what: size, seconds: action.seconds, stacks: action.stacks, notes };
    }
    case 'cleanse':
    case 'jump':
    case 'exit':
    case 'redeploy':
    case 'borrow':
    case 'recast':
    case 'burst':
      return { verb: `act.${action.act}` };
    case 'fire':
      return action.at
        ? { verb: 'act.fireAt', what: phrase('who.other', { context: usage.trigger }) }
        : { verb: 'act.fire' };
    case 'fightOn':
      return { verb: 'act.fightOn', what: percentText(action.percent) };
    case 'convert':
      return { verb: 'act.convert', seconds: action.seconds, notes: mostNote(action.most) };
    case 'spread':
      return {
        verb: 'act.spread',
        what: phrase('who.other', { context: usage.trigger }),
        notes: [phrase('note.atMostSeconds', { seconds: action.seconds })],
      };
    case 'push':
    case 'pull':
      return { verb: `act.${action.act}`, notes: [phrase('note.force', { force: level(action.force) })] };
    case 'leap':
      return { verb: 'act.leap', what: phrase('measure.tiles', { count: action.tiles }) };
    case 'summon':
      return {
        verb: 'act.summon',
        what: creatures(action.unit, action.count ?? 1),
        seconds: action.seconds,
        notes: mostNote(action.most),
      };
    case 'capture':
      return {
        verb: 'act.capture',
        what: phrase('measure.seconds', { value: action.seconds }),
        notes: mostNote(action.most),
      };
    case 'supply':
    case 'commandPoints':
    case 'credits':
      return seatClause(level(action.amount), (count) => phrase(`counted.${action.act}`, { count }));
    case 'layers':
      return seatClause(level(action.amount), (count) => bondThing('layer', action.bond, count, usage));
    case 'plot':
      return { verb: 'act.plot', what: String(level(action.amount)), forSeat: true };
    case 'strike':
    case 'glyph':
    case 'trap':
    case 'channel':
      return { verb: `act.${action.act}`, what: placedText(action, usage) };
  }
}

export function creatures(id: string, count: number): string {
  return counted(count, phrase('counted.creature', { name: creatureName(id), count }));
}

function mostNote(most: number | undefined): string[] {
  return most === undefined ? [] : [phrase('note.most', { count: most })];
}

function seatClause(change: number, thing: (count: number) => string): Clause {
  const count = Math.abs(change);
  const what = phrase('several', { count, thing: thing(count) });
  return { verb: change < 0 ? 'act.pay' : 'act.gain', what, forSeat: true };
}

function placedText(action: ActionOf<'strike' | 'glyph' | 'trap' | 'channel'>, usage: EffectUsage): string {
  const inside = { ...usage, spot: action.radius };
  const steps = action.steps.map((step) => stepText(step, inside)).join(phrase('andThen'));
  return phrase(`placed.${action.act}`, { seconds: action.seconds, steps });
}
