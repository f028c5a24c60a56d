/** Those who held their wave fight what got past the others. */
import type { BattleOutcome, ForceOutcome, Leak } from '../../battle/outcome/outcome.ts';
import type { BattleSpec, ForceSpec, Spawn } from '../../battle/spec.ts';
import { carrying, summonKit } from '../../blueprint/catalogue.ts';
import { at } from '../../lookup.ts';
import { toTicks } from '../../measures.ts';
import type { Expedition } from '../state.ts';
import { seatViewsOf } from '../view.ts';
import { homeFieldOf, joinedFieldOf } from './fields.ts';
import { growthOf } from './growth.ts';
import { isRescuable, leaksOf } from './losses.ts';
import { forceOf } from './muster.ts';
import { startFight } from './start.ts';
import { withoutObjective } from '../../board/layout.ts';
import { routeFrom } from '../../board/flowField.ts';
import { timeLimitOf } from './timeLimit.ts';
import { twistedKit } from '../twists/rust.ts';

/** Starts a joint defence if the wave battle calls for one. */
export function startJointDefence(match: Expedition, wave: BattleOutcome): boolean {
  const leaks = leaksOf(wave).filter((leak) => isRescuable(leak) && !at(match.seats, leak.seat).closed);
  const helpers = helpersOf(match, wave);
  if (leaks.length === 0 || helpers.length === 0) return false;

  const deedsOf = (helper: ForceOutcome) => at(match.seats, helper.seat).deeds;
  const rearToFront = helpers.toSorted((a, b) => deedsOf(b).fronts - deedsOf(a).fronts);
  if (rearToFront[1]) deedsOf(rearToFront[1]).fronts++;
  startFight(match, 'jointDefence', specOf(match, rearToFront, leaks), wave);
  return true;
}

/** The two healthiest armies among those that leaked nothing. */
function helpersOf(match: Expedition, wave: BattleOutcome): ForceOutcome[] {
  const healthOf = (force: ForceOutcome) => force.machines.reduce((sum, machine) => sum + machine.health, 0);
  return wave.fields
    .filter((field) => field.leaks.length === 0)
    .flatMap((field) => field.forces)
    .filter((force) => !at(match.seats, force.seat).closed)
    .toSorted((a, b) => healthOf(b) - healthOf(a))
    .slice(0, 2);
}

function specOf(match: Expedition, helpers: ForceOutcome[], leaks: Leak[]): BattleSpec {
  const seats = seatViewsOf(match).map((seat) => ({ ...seat, layout: withoutObjective(seat.layout) }));
  const rear = at(seats, at(helpers, 0).seat);
  const { layout } = helpers[1]
    ? joinedFieldOf(match.ruleset, rear, at(seats, helpers[1].seat))
    : homeFieldOf(rear);
  const forces = layout.zones.map((zone, index) =>
    asLeft(forceOf(match.ruleset, at(seats, zone.seat), zone, 'jointDefence'), at(helpers, index)),
  );
  const { ruleset } = match;
  const routes = layout.gates.map(
    (gate) => routeFrom(layout.plateau, gate, at(layout.beacons, 0), 'walker') ?? [],
  );
  return {
    seed: `${match.seed}/joint/${match.round}`,
    limit: timeLimitOf(ruleset, ruleset.expedition.jointDefence.seconds, routes, forces.length),
    fields: [
      {
        layout,
        forces: [...forces, ...castersOf(match, leaks)],
        spawns: spawnsOf(match, leaks, layout.gates.length),
      },
    ],
  };
}

/** Those whose leaks are being fought. */
function castersOf({ ruleset, seats }: Expedition, leaks: Leak[]): ForceSpec[] {
  if (!ruleset.expedition.teamwork.leakersCast) return [];
  return seats
    .filter(({ index }) => leaks.some(({ seat }) => seat === index))
    .map(({ index, arts }) => ({
      seat: index,
      side: 0,
      machines: [],
      rules: [],
      layers: {},
      members: {},
      arts: arts.map((id) => ruleset.arts.get(id)),
      onlyCasts: true,
    }));
}

/** Each machine starts with the health and charge that the wave left it. */
function asLeft(force: ForceSpec, outcome: ForceOutcome): ForceSpec {
  const machines = force.machines.map((machine) => {
    const left = outcome.machines.find(({ piece }) => piece === machine.piece);
    return left ? { ...machine, condition: { health: left.health, charge: left.charge } } : machine;
  });
  return { ...force, machines };
}

/** What came by a north or a south gate takes an east one, if the field has no others. */
function spawnsOf(match: Expedition, leaks: Leak[], gates: number): Spawn[] {
  const { waves, jointDefence } = match.ruleset.expedition;
  const gap = Math.min(waves.gapSeconds, jointDefence.spreadSeconds / leaks.length);
  const modifiers = growthOf(match.ruleset, match);
  const kitOf = (id: string) =>
    match.ruleset.summons.find(id) ? summonKit(match.ruleset, id, 1) : twistedKit(match.ruleset, match, id);
  return leaks
    .toSorted((a, b) => a.tick - b.tick)
    .map(({ enemy, gate, seat, bounty, health, salvage, isTraded }, index) => ({
      tick: toTicks(1 + index * gap),
      kit: carrying(match.ruleset, kitOf(enemy), salvage),
      gate: gate % gates,
      beacon: 0,
      seat,
      modifiers,
      bounty,
      health,
      ...(isTraded && { isTraded }),
    }));
}
