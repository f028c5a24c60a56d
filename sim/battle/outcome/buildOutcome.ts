import type { BattleOutcome, ForceOutcome, Tally } from './outcome.ts';
import type { Battle, Field, Force, Unit } from '../state.ts';
import { emptyTally, thousandths, unitById } from '../units/units.ts';
import type { Condition } from '../spec.ts';

export function outcomeOf(battle: Battle): BattleOutcome {
  const { assault } = battle;
  return {
    ticks: battle.tick,
    fields: battle.fields.map((field) => ({
      forces: field.forces
        .filter(({ onlyCasts }) => !onlyCasts)
        .map((force) => withReserveHome(battle, force, forceOutcome(field, force))),
      leaks: field.leaks,
      ending: field.ending ?? 'limit',
      centreTicks: [field.teams[0].centreTicks, field.teams[1].centreTicks],
    })),
    assault: assault && { won: assault.bossHealth === 0, bossHealth: assault.bossHealth, life: assault.life },
  };
}

function forceOutcome(field: Field, force: Force): ForceOutcome {
  const units = field.teams[force.side].units.filter((unit) => unit.seat === force.seat && !unit.march);
  const commander = units.find((unit) => unit.state === 'commander');
  return {
    seat: force.seat,
    machines: units
      .filter((unit) => unit.piece !== 0)
      .map((unit) => ({
        piece: unit.piece,
        look: unit.kit.look,
        ...conditionOf(unit),
        ...deedsOf(field, unit),
      })),
    commander: commander ? deedsOf(field, commander) : emptyTally(),
    ...force.gains,
  };
}

/** A reserve comes home as the teammate's field left it, with what it did and earned there. */
function withReserveHome({ fields }: Battle, force: Force, outcome: ForceOutcome): ForceOutcome {
  for (const field of fields) {
    const visit = field.visits?.find((each) => each.force.seat === force.seat);
    const visitor = visit && unitById(field, visit.unit);
    if (!visit || !visitor) continue;
    const deeds = deedsOf(field, visitor);
    const { gains } = visit.force;
    const layers = { ...outcome.layers };
    for (const [bond, amount] of Object.entries(gains.layers)) layers[bond] = (layers[bond] ?? 0) + amount;
    return {
      ...outcome,
      machines: outcome.machines.map((machine) =>
        machine.piece === force.reserve?.piece
          ? { ...machine, ...conditionOf(visitor), ...addTally(machine, deeds) }
          : machine,
      ),
      credits: outcome.credits + gains.credits,
      layers,
      reserve: { seat: visitor.seat, look: visitor.kit.look, ...deeds },
    };
  }
  return outcome;
}

function conditionOf({ health, charge, stats }: Unit): Condition {
  return { health: thousandths(health, stats.health), charge: thousandths(charge, stats.capacity) };
}

function deedsOf(field: Field, master: Unit): Tally {
  return field.teams[master.side].units
    .filter((unit) => !unit.march && masterOf(field, unit) === master)
    .reduce((sum, { tally }) => addTally(sum, tally), emptyTally());
}

/** The machine or commander that a summon goes back to. */
function masterOf(field: Field, unit: Unit): Unit {
  const summoner = unitById(field, unit.summoner);
  return summoner ? masterOf(field, summoner) : unit;
}

export function addTally(sum: Tally, tally: Tally): Tally {
  return {
    dealt: sum.dealt + tally.dealt,
    taken: sum.taken + tally.taken,
    repaired: sum.repaired + tally.repaired,
    kills: sum.kills + tally.kills,
    casts: sum.casts + tally.casts,
    brownOutTicks: sum.brownOutTicks + tally.brownOutTicks,
  };
}
