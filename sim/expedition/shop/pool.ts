import type { Recruit } from '../../../content/schema/roster.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { pickWeighted } from '../../random.ts';
import type { Expedition, Seat } from '../state.ts';
import { poolOf } from './copiesLeft.ts';

/** A recruit of the tier that `fits`; if there is none left, one of the nearest tier that has one. */
export function drawRecruit(
  match: Expedition,
  seat: Seat,
  tier: number,
  fits: (unit: Recruit) => boolean = () => true,
): string | undefined {
  const copiesOf = poolOf(match);
  const recruits = [
    ...match.ruleset.units.all,
    ...(seat.signatures ?? []).map((id) => recruitOf(match.ruleset, id)),
  ];
  const available = recruits.filter((unit) => copiesOf(unit) > 0 && fits(unit));
  const distanceOf = (unit: Recruit) => (unit.tier <= tier ? tier - unit.tier : unit.tier);
  const nearest = Math.min(...available.map(distanceOf));
  const isCollected = (unit: Recruit) =>
    seat.pieces.some((piece) => piece.kind === 'unit' && piece.of === unit.id && piece.level < 3);
  return pickWeighted(
    seat.stream,
    available.filter((unit) => distanceOf(unit) === nearest),
    (unit) => copiesOf(unit) * (isCollected(unit) ? match.ruleset.expedition.shop.heldWeight : 100),
  )?.id;
}
