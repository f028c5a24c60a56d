/** A finished battle's losses and spoils go into the seats and the history. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { BattleOutcome, ForceOutcome } from '../../battle/outcome/outcome.ts';
import { outcomeOf } from '../../battle/outcome/buildOutcome.ts';
import type { BattleKind } from '../../api/expeditionView.ts';
import { addLayers } from '../bonds.ts';
import { fire } from '../effects/triggers.ts';
import { gainItem } from '../pieces/holdings.ts';
import { tidy } from '../pieces/tidy.ts';
import { openSeats, type Expedition, type Seat } from '../state.ts';
import { startJointDefence } from './jointDefence.ts';
import { leaksOf, lossesOf, poolLossesOf } from './losses.ts';

export type Verdict = 'jointDefence' | 'waveHeld' | 'assaultWon' | 'coreWon' | 'coreLost' | 'lost';

export function settleFight(match: Expedition): Verdict {
  const { fight, battle, seats } = match;
  if (!fight || !battle) throw new Error('There is no battle to settle');
  const outcome = outcomeOf(battle);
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
    record(match, 'wave', outcome, []);
    return 'jointDefence';
  } else {
    record(match, 'wave', outcome, lossesOf(match.ruleset, seats, leaksOf(outcome), null));
  }
  if (seats.every((seat) => seat.life === 0)) return 'lost';
  closeRound(match, fight.wave ?? outcome);
  return 'waveHeld';
}

function record(match: Expedition, kind: BattleKind, outcome: BattleOutcome, losses: number[]): void {
  const forces = outcome.fields.flatMap((field) => field.forces);
  const seats = match.seats.map((seat) => {
    const force = forces.find((each) => each.seat === seat.index);
    const lost = losses[seat.index] ?? 0;
    seat.life -= lost;
    return {
      life: seat.life,
      lost,
      ...(force ? takeSpoils(match.ruleset, seat, force, kind) : { earned: 0, salvage: [] }),
      machines: force?.machines ?? [],
      commander: force?.commander ?? null,
      leaks: leaksOf(outcome).filter((leak) => leak.seat === seat.index),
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
    fire(match, seat, 'battleEnd');
    if (seat.lastLeaks === 0) fire(match, seat, 'cleanRound');
    tidy(match, seat);
  }
}
