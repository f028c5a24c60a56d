/**
 * A seat's pay from one prep to the next, by source. The match keeps only the sum, so this takes the steps of `phases.ts`
 * again on a view, with the functions that pay.
 */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { RunTrigger } from '../../../content/schema/runEffects.ts';
import type { ExpeditionView, SeatView } from '../../api/expeditionView.ts';
import { actOf, ramped, type Calendar } from '../calendar.ts';
import { changeCount, type Counts } from '../effects/amounts.ts';
import { heldEffectsOf, type HeldEffect, type Holdings } from '../effects/holders.ts';
import { perksOf } from '../effects/perks.ts';
import { carryOf, incomeOf } from '../shop/prices.ts';
import { hasHelped } from '../team/help.ts';

export interface PayLine {
  /** `other` is whatever reached the purse and is not accounted for. */
  source: HeldEffect['source'] | { kind: 'income' | 'battle' | 'lure' | 'objective' | 'other'; id?: never };
  credits: number;
}

export interface Pay {
  /** What carries over from the prep before. */
  kept: number;
  lines: PayLine[];
}

type Account = Counts & Holdings & { lines: PayLine[] };

export function totalPayOf({ lines }: Pay): number {
  return lines.reduce((sum, { credits }) => sum + credits, 0);
}

/** The next round's pay if the prep ends now, nothing leaks, and neither the battle nor an event card adds to it. */
export function payOutlookOf(ruleset: Ruleset, { length, round }: Calendar, seat: SeatView): Pay {
  const account = accountOf(seat);
  const kept = Math.min(seat.credits, carryOf(ruleset, perksOf(ruleset, seat)));
  fire(ruleset, account, 'prepEnd');
  account.credits = Math.max(0, account.credits - (seat.credits - kept));
  closeRound(ruleset, account, seat);
  receive(
    account,
    { kind: 'income' },
    incomeOf(ruleset, { length, round: round + 1 }, perksOf(ruleset, seat)),
  );
  fire(ruleset, account, 'prepStart');
  return { kept, lines: account.lines };
}

/** What was paid between `before`, a seat during a round's battle, and `view`, the first of the next prep. */
export function payReceivedOf(
  ruleset: Ruleset,
  before: SeatView,
  view: ExpeditionView,
  after: SeatView,
): Pay {
  const battles = view.history
    .filter(({ round }) => round === view.round - 1)
    .flatMap(({ seats }) => seats[after.seat] ?? []);
  const account = { ...accountOf(before), lastLeaks: battles[0]?.leaks.length ?? 0 };
  const earned = battles.reduce((sum, battle) => sum + battle.earned, 0);
  const fought = { length: view.length, round: view.round - 1 };
  const { lure, objective } = battles[0]?.challenges ?? {};
  if (lure) receive(account, { kind: 'lure' }, Math.min(earned, lureBountyOf(ruleset, fought)));
  if (objective) receiveObjective(ruleset, account, view.sites[actOf(ruleset, fought) - 1]?.objective);
  receive(account, { kind: 'battle' }, earned - (account.credits - before.credits));
  closeRound(ruleset, account, before);
  if (hasHelped(view.history, fought.round, after.seat)) fire(ruleset, account, 'help');
  receive(account, { kind: 'income' }, incomeOf(ruleset, view, perksOf(ruleset, before)));

  const { pieces, cards, shared } = after;
  Object.assign(account, { pieces, cards, shared });
  const drafted = { doctrine: null, cards: cards.slice(before.cards.length), pieces: [] };
  fire(ruleset, account, 'gain', drafted);
  account.layers = layersBeforePrep(ruleset, after);
  fire(ruleset, account, 'prepStart');
  receive(account, { kind: 'other' }, after.credits - account.credits);
  return { kept: before.credits, lines: account.lines };
}

export function lureBountyOf(ruleset: Ruleset, calendar: Calendar): number {
  return ramped(ruleset, calendar, ruleset.expedition.lures.credits);
}

function receiveObjective(ruleset: Ruleset, account: Account, id: string | null | undefined): void {
  const before = account.credits;
  for (const effect of id ? ruleset.objectives.get(id).runEffects : [])
    for (const action of effect.do) changeCount(ruleset, account, action, 1);
  addLine(account, { kind: 'objective' }, account.credits - before);
}

function accountOf({
  twists,
  doctrine,
  cards,
  shared,
  pieces,
  bonds,
  credits,
  shopLevel,
}: SeatView): Account {
  const layers = Object.fromEntries(bonds.map((bond) => [bond.id, bond.layers]));
  return {
    twists,
    doctrine,
    cards,
    shared,
    pieces,
    layers,
    credits,
    lastLeaks: 0,
    shop: { level: shopLevel },
    lines: [],
  };
}

/** A view of a prep already has the layers that its start gave. Starting it once more shows how many those were. */
function layersBeforePrep(ruleset: Ruleset, seat: SeatView): Account['layers'] {
  const again = accountOf(seat);
  fire(ruleset, again, 'prepStart');
  return Object.fromEntries(
    seat.bonds.map(({ id, layers }) => [id, Math.max(0, layers - ((again.layers[id] ?? layers) - layers))]),
  );
}

function closeRound(ruleset: Ruleset, account: Account, { wave }: SeatView): void {
  fire(ruleset, account, 'battleEnd');
  if (account.lastLeaks === 0) fire(ruleset, account, 'cleanRound');
  if (wave.groups.some(({ from }) => from !== undefined)) fire(ruleset, account, 'takeGroup');
}

/** A view does not say whether an effect that fires every so many times is due, so none is counted on. */
function fire(ruleset: Ruleset, account: Account, trigger: RunTrigger, holdings: Holdings = account): void {
  for (const { effect, level, source } of heldEffectsOf(ruleset, holdings, trigger)) {
    if ((effect.nth ?? 1) > 1) continue;
    const before = account.credits;
    for (const action of effect.do) changeCount(ruleset, account, action, level);
    addLine(account, source, account.credits - before);
  }
}

function receive(account: Account, source: PayLine['source'], credits: number): void {
  account.credits += credits;
  addLine(account, source, credits);
}

function addLine({ lines }: Account, source: PayLine['source'], credits: number): void {
  const line = lines.find((each) => each.source.kind === source.kind && each.source.id === source.id);
  if (line) line.credits += credits;
  else if (credits !== 0) lines.push({ source, credits });
}
