/** A finished battle's losses and spoils go into the seats and the history. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { BattleOutcome, ForceOutcome } from '../../battle/outcome/outcome.ts';
import { outcomeOf } from '../../battle/outcome/buildOutcome.ts';
import type { BattleKind, Challenges } from '../../api/expeditionView.ts';
import { addLayers } from '../bonds.ts';
import { fire, fireGain } from '../effects/triggers.ts';
import { gainItem, gainPart } from '../pieces/holdings.ts';
import { tidy } from '../pieces/tidy.ts';
import { openSeats, type Expedition, type Seat } from '../state.ts';
import { startJointDefence } from './jointDefence.ts';
import { leaksOf, lossesOf, poolLossesOf } from './losses.ts';
import { isMet } from '../../battle/outcome/objectives.ts';
import type { Battle } from '../../battle/state.ts';
import { spendBargain } from '../lastStand.ts';
import { spendLure } from '../lures.ts';
import { objectiveOf } from '../objectives.ts';
import { waveFor } from '../seatWave.ts';
import { hasHelped, helpFor } from '../team/help.ts';

export type Verdict = 'jointDefence' | 'waveHeld' | 'assaultWon' | 'coreWon' | 'coreLost' | 'lost';

export function settleFight(match: Expedition): Verdict {
  const { fight, battle, seats } = match;
  if (!fight || !battle) throw new Error('There is no battle to settle');
  const outcome = outcomeOf(battle);
  const challenges = fight.kind === 'wave' ? challengesOf(match, battle) : [];
  match.fight = null;
  match.battle = null;

  if (outcome.assault) {
    const { won, life } = outcome.assault;
    record(match, fight.kind, outcome, poolLossesOf(seats, won ? Math.max(1, life) : 0));
    if (fight.kind === 'core') return won ? 'coreWon' : 'coreLost';
    if (won) closeRound(match, outcome);
    return won ? 'assaultWon' : 'lost';
  }
  if (fight.wave) {
    record(
      match,
      'jointDefence',
      outcome,
      lossesOf(match.ruleset, seats, leaksOf(fight.wave), leaksOf(outcome)),
    );
  } else if (startJointDefence(match, outcome)) {
    record(match, 'wave', outcome, [], challenges);
    return 'jointDefence';
  } else {
    record(match, 'wave', outcome, lossesOf(match.ruleset, seats, leaksOf(outcome), null), challenges);
  }
  if (seats.every((seat) => seat.life === 0)) return 'lost';
  closeRound(match, fight.wave ?? outcome);
  return 'waveHeld';
}

/** By seat. */
function challengesOf(match: Expedition, { fields }: Battle): Challenges[] {
  const objective = objectiveOf(match.ruleset, match);
  return match.seats.map((seat) => {
    const field = fields.find(({ forces }) => forces.some((force) => force.seat === seat.index));
    if (!field) return {};
    const challenges: Challenges = objective ? { objective: isMet(objective, field) } : {};
    for (const { role } of waveFor(match, seat).groups)
      if (role === 'warden' || role === 'lure')
        challenges[role] = !field.leaks.some((leak) => leak.role === role);
    return challenges;
  });
}

/** Returns the credits among its pay. */
function payObjective(match: Expedition, seat: Seat): number {
  const before = seat.credits;
  fireGain(match, seat, objectiveOf(match.ruleset, match)?.runEffects ?? []);
  return seat.credits - before;
}

function record(
  match: Expedition,
  kind: BattleKind,
  outcome: BattleOutcome,
  losses: number[],
  challenges: Challenges[] = [],
): void {
  const forces = outcome.fields.flatMap((field) => field.forces);
  const seats = match.seats.map((seat) => {
    const force = forces.find((each) => each.seat === seat.index);
    const lost = losses[seat.index] ?? 0;
    seat.life -= lost;
    const faced = challenges[seat.index] ?? {};
    const spoils = force ? takeSpoils(match.ruleset, seat, force, kind) : { earned: 0, salvage: [] };
    if (faced.objective) spoils.earned += payObjective(match, seat);
    const parts = forces.flatMap(({ salvage = [] }) => salvage).filter((find) => find.seat === seat.index);
    for (const { part } of parts) gainPart(seat, part);
    if (parts.length > 0) fire(match, seat, 'salvage');
    spoils.salvage.push(...parts.map(({ part }) => part));
    const help = helpFor(match, seat, kind, forces);
    seat.gift = null;
    return {
      life: seat.life,
      lost,
      ...spoils,
      machines: force?.machines ?? [],
      commander: force?.commander ?? null,
      leaks: leaksOf(outcome).filter((leak) => leak.seat === seat.index),
      ...(Object.keys(faced).length > 0 && { challenges: faced }),
      ...(help.length > 0 && { help }),
    };
  });
  match.history = [...match.history, { round: match.round, kind, seats }];
}

function takeSpoils(
  ruleset: Ruleset,
  seat: Seat,
  force: ForceOutcome,
  kind: BattleKind,
): { earned: number; salvage: string[] } {
  const share = kind === 'jointDefence' ? ruleset.expedition.jointDefence.bountyPercent : 100;
  const bounties = force.bounties.reduce((sum, bounty) => sum + bounty.credits, 0);
  const earned = force.credits + Math.ceil((bounties * share) / 100);
  const salvage = force.elites.flatMap((elite) => ruleset.enemies.get(elite).salvage ?? []);
  seat.credits = Math.max(0, seat.credits + earned);
  for (const item of salvage) gainItem(ruleset, seat, item);
  for (const [bond, layers] of Object.entries(force.layers)) addLayers(ruleset, seat, bond, layers);
  return { earned, salvage };
}

function closeRound(match: Expedition, ownBattle: BattleOutcome): void {
  for (const seat of openSeats(match)) {
    seat.lastLeaks = leaksOf(ownBattle).filter((leak) => leak.seat === seat.index).length;
    seat.bounties = seat.bounties
      .map((bounty) => ({ ...bounty, battles: bounty.battles - 1 }))
      .filter((bounty) => bounty.battles > 0);
    spendLure(seat);
    spendBargain(seat);
    fire(match, seat, 'battleEnd');
    if (seat.lastLeaks === 0) fire(match, seat, 'cleanRound');
    if (match.trades.some(({ to }) => to === seat.index)) fire(match, seat, 'takeGroup');
    if (hasHelped(match.history, match.round, seat.index)) fire(match, seat, 'help');
    tidy(match, seat);
  }
}
