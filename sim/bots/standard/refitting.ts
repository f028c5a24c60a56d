/** Refits come off for nothing, so each prep the bot shares out all its parts anew against the coming wave. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Command } from '../../api/commands.ts';
import type { PieceOf, Refit, SeatView } from '../../api/expeditionView.ts';
import { fieldedOf, unitsOf } from '../../expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import {
  objectionToRefit,
  objectionToRemoval,
  slotsFor,
  usualSlotFor,
  withRefit,
} from '../../expedition/queries/refitting.ts';
import { ratingOfKit } from '../../workshop/rating.ts';
import { bestOf } from '../best.ts';
import { isStandIn, uses, type Turn } from '../bot.ts';
import { foesInWave, foesOfFamilies, matchupOf, type Foe } from './matchup.ts';
import { powerOf, profileOf } from './profile.ts';
import { siteOf } from '../../expedition/route/sites.ts';
import { isMending } from '../../battle/combat/targeting.ts';
import { isRanged, kitWith } from '../../blueprint/kit.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { fittedPartsOf } from '../../expedition/pieces/fittedParts.ts';

type Unit = PieceOf<'unit'>;

/** A part is moved only for this much more gain, and fitted only for this share of its machine's power. */
const LOYALTY = 1.15;
const LEAST_GAIN = 0.1;
const GUN_WEIGHT = 1.5;
/** Parts that fit nothing now, kept for another wave. */
const SPARES = 2;

interface Fit {
  unit: Unit;
  part: string;
  slot: number;
  gain: number;
}

/** Off the board, where no perch objects to a weapon: the layout comes after. */
function lifted(unit: Unit, refits: Refit[]): Unit {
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
function fitsOn(ruleset: Ruleset, { layout }: SeatView, unit: Unit, parts: string[], foes: Foe[]): Fit[] {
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

/** A stand-in leaves what its player has fitted, and shares out only the rack. */
function planRefits(turn: Turn): Map<number, Refit[]> {
  const { ruleset, seat } = turn;
  const foes = foesInWave(ruleset, seat.wave);
  const units = unitsOf(seat.pieces);
  const plan = new Map(isStandIn(turn) ? units.map(({ id, refits = [] }) => [id, refits]) : []);
  const fitted = units.flatMap(({ id, refits = [] }) =>
    plan.has(id) ? [] : refits.map((refit) => ({ id, ...refit })),
  );
  const parts = [...seat.rack.map(({ of }) => of), ...fitted.map(({ part }) => part)];
  const scoreOf = ({ unit, part, slot, gain }: Fit) =>
    fitted.some((each) => each.id === unit.id && each.part === part && each.slot === slot)
      ? gain * LOYALTY
      : gain;
  const openFitsOn = (unit: Unit) =>
    fitsOn(ruleset, seat, unit, parts, foes).filter(
      ({ slot }) => !unit.refits?.some((refit) => refit.slot === slot),
    );

  let fits =
    parts.length === 0
      ? []
      : fieldedOf(seat.pieces).flatMap((unit) => openFitsOn(lifted(unit, plan.get(unit.id) ?? [])));
  for (let best = bestOf(fits, scoreOf); best; best = bestOf(fits, scoreOf)) {
    const unit = withRefit(best.unit, best.part, best.slot);
    plan.set(unit.id, unit.refits ?? []);
    parts.splice(parts.indexOf(best.part), 1);
    fits = [
      ...fits.filter((fit) => fit.unit.id !== unit.id && parts.includes(fit.part)),
      ...openFitsOn(unit),
    ];
  }
  return plan;
}

/** The next step toward its plan. A step that a machine's perch forbids is left out. */
export function refit(turn: Turn): Command | null {
  const { ruleset, bot, seat } = turn;
  if (!uses(bot, 'refit')) return null;
  const plan = (bot.memory.refits ??= planRefits(turn));
  const isIn = (refits: Refit[] | undefined, { part, slot }: Refit) =>
    refits?.some((each) => each.part === part && each.slot === slot) ?? false;
  const units = unitsOf(seat.pieces);
  for (const unit of units) {
    const stale = unit.refits?.find(
      (each) => !isIn(plan.get(unit.id), each) && !objectionToRemoval(ruleset, seat.layout, unit, each.slot),
    );
    if (stale) return { type: 'removeRefit', unit: unit.id, slot: stale.slot };
  }
  for (const unit of units) {
    for (const { part, slot } of plan.get(unit.id)?.filter((each) => !isIn(unit.refits, each)) ?? []) {
      const loose = seat.rack.find(({ of }) => of === part);
      if (!loose || objectionToRefit(ruleset, seat.layout, unit, part, slot)) continue;
      const isUsual = slot === usualSlotFor(ruleset, seat.layout, unit, part);
      return { type: 'refit', part: loose.id, unit: unit.id, ...(!isUsual && { slot }) };
    }
  }
  return null;
}

/** Before it shops, so that the credits can be spent. The part that would do least in this act goes first. */
export function scrap(turn: Turn): Command | null {
  const { ruleset, bot, view, seat } = turn;
  if (isStandIn(turn) || seat.rack.length <= (uses(bot, 'refit') ? SPARES : 0)) return null;
  const foes = foesOfFamilies(ruleset, siteOf(view).families);
  const bare = fieldedOf(seat.pieces).map((unit) => lifted(unit, []));
  const least = bestOf(seat.rack, ({ of }) => -gainFromPart(ruleset, seat, bare, of, foes));
  return least ? { type: 'sell', piece: least.id } : null;
}
