import type { BattleOutcome, ForceOutcome, Tally } from './outcome.ts';
import type { Battle, Field, Force, Unit } from '../state.ts';
import { emptyTally, thousandths, unitById } from '../units/units.ts';

export function outcomeOf(battle: Battle): BattleOutcome {
  const { assault } = battle;
  return {
    ticks: battle.tick,
    fields: battle.fields.map((field) => ({
      forces: field.forces.map((force) => forceOutcome(field, force)),
      leaks: field.leaks,
      ending: field.ending ?? 'limit',
      centreTicks: [field.teams[0].centreTicks, field.teams[1].centreTicks],
    })),
    assault: assault && { won: assault.bossHealth === 0, bossHealth: assault.bossHealth, life: assault.life },
  };
}

function forceOutcome(field: Field, force: Force): ForceOutcome {
  const units = field.teams[force.side].units.filter((unit) => unit.seat === force.seat && !unit.march);
  const deedsOf = (master: Unit) =>
    units
      .filter((unit) => masterOf(field, unit) === master)
      .reduce((sum, { tally }) => addTally(sum, tally), emptyTally());
  const commander = units.find((unit) => unit.state === 'commander');
  return {
    seat: force.seat,
    machines: units
      .filter((unit) => unit.piece !== 0)
      .map((unit) => ({
        piece: unit.piece,
        look: unit.kit.look,
        health: thousandths(unit.health, unit.stats.health),
        charge: thousandths(unit.charge, unit.stats.capacity),
        ...deedsOf(unit),
      })),
    commander: commander ? deedsOf(commander) : emptyTally(),
    ...force.gains,
  };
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
