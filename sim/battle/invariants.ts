/** What must hold after every tick. Tests and long bot runs ask; the game does not. */
import type { Ruleset } from '../../content/ruleset.ts';
import { ELEMENTS } from '../../content/schema/terms.ts';
import { objectionTo } from '../board/layout.ts';
import { indexOf, isInside } from '../board/plateau.ts';
import { gaugeSize } from './statuses/elements.ts';
import { buildIndex, unitIndexOf } from './units/unitIndex.ts';
import type { Battle, Field, Unit } from './state.ts';
import { allUnits, isBoss, isOnField, isPerched, isStanding, moverOf, unitById } from './units/units.ts';
import { MOST_UNITS_IN_A_FIELD } from './limits.ts';

export function brokenInvariants(battle: Battle): string[] {
  const broken = battle.fields.flatMap((field) => brokenInField(battle.ruleset, field));
  if (battle.tick >= battle.limit && !battle.over) broken.push('the battle has outlasted its limit');
  return broken.map((fault) => `tick ${battle.tick}: ${fault}`);
}

function brokenInField(ruleset: Ruleset, field: Field): string[] {
  const units = allUnits(field).filter(({ state }) => state !== 'commander');
  const broken = units.flatMap((unit) =>
    brokenInUnit(ruleset, field, unit).map((fault) => `${unit.kit.look.id} ${unit.id} ${fault}`),
  );
  if (units.filter(isOnField).length > MOST_UNITS_IN_A_FIELD) broken.push('the field holds too many units');
  if (field.forces.some(({ supply, commandPoints }) => supply < 0 || commandPoints < 0))
    broken.push('a force is in debt');
  if (!isIndexCurrent(field)) broken.push('the unit index is out of date');
  field.holders.forEach((id, index) => {
    const holder = unitById(field, id);
    const isThere = holder && isOnField(holder) && indexOf(field.layout.plateau, holder.tile) === index;
    if (id !== 0 && !isThere) broken.push(`tile ${index} is held by ${id}, who is not there`);
  });
  return broken;
}

function isIndexCurrent(field: Field): boolean {
  const [kept, fresh] = [unitIndexOf(field).standing, buildIndex(field).standing];
  return kept.length === fresh.length && kept.every((unit, place) => unit === fresh[place]);
}

function brokenInUnit(ruleset: Ruleset, field: Field, unit: Unit): string[] {
  const broken: string[] = [];
  const check = (holds: boolean, fault: string) => holds || broken.push(fault);
  const isWhole = (value: number, least: number, most: number) =>
    Number.isInteger(value) && value >= least && value <= most;

  check(
    unit.deaths === unit.lives - (isStanding(unit) ? 1 : 0),
    `has died ${unit.deaths} times in ${unit.lives} lives`,
  );
  if (!isOnField(unit)) return broken;
  check(isWhole(unit.health, isStanding(unit) ? 1 : 0, unit.stats.health), `has ${unit.health} health`);
  check(isWhole(unit.charge, 0, unit.stats.capacity), `has ${unit.charge} charge`);
  check(isWhole(unit.shield, 0, Infinity), `has ${unit.shield} shield`);
  check(
    ELEMENTS.every((element) => isWhole(unit.gauges[element], 0, gaugeSize(ruleset, unit))),
    'has a gauge out of range',
  );
  check(Number.isInteger(unit.x) && Number.isInteger(unit.z), 'is at a fractional position');
  check(isOnLegalTile(field, unit), `is on the illegal tile ${unit.tile.x},${unit.tile.z}`);
  if (unit.holdsTile) {
    check(field.holders[indexOf(field.layout.plateau, unit.tile)] === unit.id, 'does not hold its own tile');
    const blocked = field.teams[1].units.filter(
      (enemy) => isStanding(enemy) && enemy.blocker === unit.id,
    ).length;
    check(
      blocked === unit.blocking || field.ending !== null,
      `counts ${unit.blocking} blocked enemies, and has ${blocked}`,
    );
  }
  return broken;
}

function isOnLegalTile({ layout }: Field, unit: Unit): boolean {
  const { plateau } = layout;
  if (isBoss(unit) || (!unit.holdsTile && !unit.march)) return isInside(plateau, unit.tile.x, unit.tile.z);
  const arrival = isPerched(plateau, unit) && unit.holdsTile ? 'land' : 'walk';
  return objectionTo(layout, moverOf(unit.kit, unit.seat), unit.tile, arrival, () => false) === null;
}
