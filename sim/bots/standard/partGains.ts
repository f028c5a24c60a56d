/** What a loose part would add to a machine, against the foes that are expected. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { PieceOf, Refit, SeatView } from '../../api/expeditionView.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import { objectionToRefit, slotsFor, withRefit } from '../../expedition/queries/refitting.ts';
import { ratingOfKit } from '../../workshop/rating.ts';
import { matchupOf, type Foe } from './matchup.ts';
import { powerOf, profileOf } from './profile.ts';
import { isMending } from '../../battle/combat/targeting.ts';
import { isRanged, kitWith } from '../../blueprint/kit.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { fittedPartsOf } from '../../expedition/pieces/fittedParts.ts';

type Unit = PieceOf<'unit'>;

/** A part is fitted only for this share of its machine's power. */
const LEAST_GAIN = 0.1;

const GUN_WEIGHT = 1.5;

export interface Fit {
  unit: Unit;
  part: string;
  slot: number;
  gain: number;
}

/** Off the board, where no perch objects to a weapon: the layout comes after. */
export function lifted(unit: Unit, refits: Refit[]): Unit {
  return { ...unit, refits, items: [], place: { on: 'bench', slot: 0 } };
}

function worthOf(ruleset: Ruleset, unit: Unit, foes: Foe[]): number {
  const kit = kitOfPiece(ruleset, { ...unit, items: [] });
  // A rating counts on a crowd, and splash does nothing against one great enemy.
  const lone = foes.reduce((sum, { kit: foe, share }) => sum + (foe.look.kind === 'enemy' ? 0 : share), 0);
  const focused = () =>
    kitWith(ruleset, kit, { weapons: kit.weapons.map((weapon) => ({ ...weapon, splash: 0 })) });
  const inCrowd = ratingOfKit(ruleset, kit);
  const splashes = lone > 0 && kit.weapons.some(({ splash }) => splash !== 0);
  const rating = (1 - lone) * inCrowd + lone * (splashes ? ratingOfKit(ruleset, focused()) : inCrowd);
  return rating * matchupOf(ruleset, kit, foes);
}

/** A machine's skill, trait and bonds are made for its job, so a gun stays a gun and a mender a mender. */
function keepsItsJob(ruleset: Ruleset, unit: Unit, part: string, slot: number): boolean {
  const [stock, fitted] = [
    ruleset.parts.find(recruitOf(ruleset, unit.of).parts[slot] ?? ''),
    ruleset.parts.get(part),
  ];
  if (stock?.kind !== 'weapon' || fitted.kind !== 'weapon') return true;
  return isMending(stock) === isMending(fitted) && (fitted.range.max > 1 || stock.range.max <= 1);
}

/** A gun fires all through a battle, and a blade only at what reaches it. */
function weightOf(ruleset: Ruleset, unit: Unit): number {
  const { blocks, unarmed } = profileOf(ruleset, unit.of);
  const isGun = isRanged(kitOfPiece(ruleset, { ...unit, items: [] })) && !unarmed;
  return powerOf(ruleset, unit) * (isGun && !blocks ? GUN_WEIGHT : 1);
}

/** Every way of adding one of these parts to a unit. */
export function fitsOn(
  ruleset: Ruleset,
  { layout }: SeatView,
  unit: Unit,
  parts: string[],
  foes: Foe[],
): Fit[] {
  const before = worthOf(ruleset, unit, foes);
  const stock = unit.refits?.length ? worthOf(ruleset, lifted(unit, []), foes) : before;
  const fitted = fittedPartsOf(ruleset, unit);
  // A second copy of an augment seldom does what the first does.
  const fresh = parts.filter((part) => ruleset.parts.get(part).kind !== 'augment' || !fitted.includes(part));
  return [...new Set(fresh)].flatMap((part) =>
    slotsFor(ruleset, unit, part).flatMap((slot) => {
      if (!keepsItsJob(ruleset, unit, part, slot) || objectionToRefit(ruleset, layout, unit, part, slot))
        return [];
      const share = (worthOf(ruleset, withRefit(unit, part, slot), foes) - before) / stock;
      return share < LEAST_GAIN
        ? []
        : [{ unit, part, slot, gain: share * weightOf(ruleset, withRefit(unit, part, slot)) }];
    }),
  );
}

/** The most power that a part would add to one of these units, as they are fitted now. */
export function gainFromPart(
  ruleset: Ruleset,
  seat: SeatView,
  units: Unit[],
  part: string,
  foes: Foe[],
): number {
  const fits = units.flatMap((unit) => fitsOn(ruleset, seat, lifted(unit, unit.refits ?? []), [part], foes));
  return Math.max(0, ...fits.map(({ gain }) => gain));
}
