/** Refits come off for nothing, so each prep the bot shares out all its parts anew against the coming wave. */
import type { Command } from '../../api/commands.ts';
import type { PieceOf, Refit } from '../../api/expeditionView.ts';
import { fieldedOf, unitsOf } from '../../expedition/pieces/holdings.ts';
import {
  objectionToRefit,
  objectionToRemoval,
  usualSlotFor,
  withRefit,
} from '../../expedition/queries/refitting.ts';
import { bestOf } from '../best.ts';
import { isStandIn, uses, type Turn } from '../bot.ts';
import { foesInWave, foesOfFamilies } from './matchup.ts';
import { siteOf } from '../../expedition/route/sites.ts';
import { type Fit, lifted, fitsOn, gainFromPart } from './partGains.ts';

type Unit = PieceOf<'unit'>;

/** A part is moved only for this much more gain. */
const LOYALTY = 1.15;
/** Parts that fit nothing now, kept for another wave. */
const SPARES = 2;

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
