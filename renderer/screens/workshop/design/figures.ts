/** A fitted part's own numbers beside the machine's final ones, and one machine's beside another's. */
import type { Fitting } from '../../../../content/schema/parts.ts';
import {
  atLevel,
  BODY_STATS,
  WEAPON_STATS,
  type BodyStat,
  type Stat,
} from '../../../../content/schema/terms.ts';
import type { Chain, FinalStat } from '../../../../sim/blueprint/stats.ts';
import type { UnitCard } from '../../../../sim/battle/view/unitCard.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { fittingsOf, type SlotAddress } from './slots.ts';

export interface PartFigure {
  stat: FinalStat;
  /** From the part's own value to the machine's. For a bonus, from the machine's base. */
  chain: Chain;
}

function ownValues({ part: id, level }: Fitting): [BodyStat, number][] {
  const part = shownRuleset().parts.get(id);
  switch (part.kind) {
    case 'chassis':
      return (['health', 'speed'] as const).map((stat) => [stat, atLevel(part[stat], level)]);
    case 'battery':
      return (['recharge', 'capacity'] as const).map((stat) => [stat, atLevel(part[stat], level)]);
    case 'armour':
      return (['armour', 'resistance'] as const).map((stat) => [stat, atLevel(part[stat], level)]);
    default:
      return [];
  }
}

/** The one that matters most comes first. A part that only has effects has none. */
export function figuresOf(card: UnitCard, { kind, index }: SlotAddress): PartFigure[] {
  const ofKind = fittingsOf(card.look.blueprint, kind);
  const fitting = ofKind[index];
  if (!fitting) return [];
  const weapon = kind === 'weapon' && card.weapons[index];
  if (weapon)
    return WEAPON_STATS.map((stat) => ({ stat, chain: weapon[stat] })).filter(({ chain }) => chain.value > 0);

  // The machine's base is the sum over the parts of a kind, so the others are links in this one's chain.
  const addedByOthers = (stat: BodyStat) =>
    ofKind.toSpliced(index, 1).flatMap((other) =>
      ownValues(other)
        .filter(([given, flat]) => given === stat && flat !== 0)
        .map(([, flat]) => ({ source: { kind: 'part' as const, id: other.part }, stat, flat, percent: 0 })),
    );
  const own = ownValues(fitting)
    .filter(([, base]) => base !== 0)
    .map(([stat, base]): PartFigure => {
      const { value, modifiers } = card.stats[stat];
      return { stat, chain: { base, value, modifiers: [...addedByOthers(stat), ...modifiers] } };
    });
  const bonuses = shownRuleset()
    .parts.get(fitting.part)
    .modifiers.flatMap(({ stat }) => reachedBy(card, stat));
  return [...own, ...bonuses.filter(({ stat }) => own.every((figure) => figure.stat !== stat))];
}

/** The machine's stat that a modifier changes, or that of the first weapon that it changes. */
function reachedBy({ stats, weapons }: UnitCard, modified: Stat): PartFigure[] {
  const figures = [
    ...BODY_STATS.map((stat) => ({ stat, chain: stats[stat] })),
    ...weapons.flatMap((weapon) => WEAPON_STATS.map((stat) => ({ stat, chain: weapon[stat] }))),
  ];
  return figures.filter(({ chain }) => chain.modifiers.some(({ stat }) => stat === modified)).slice(0, 1);
}

/** The card with each number's base set to what it was before, so that its differences are those of the change. */
export function comparedWith(card: UnitCard, before: UnitCard): UnitCard {
  const stats = { ...card.stats };
  for (const stat of BODY_STATS) stats[stat] = { ...stats[stat], base: before.stats[stat].value };
  const weapons = card.weapons.map((weapon, index) => {
    const compared = { ...weapon };
    for (const stat of WEAPON_STATS)
      compared[stat] = { ...weapon[stat], base: (before.weapons[index] ?? weapon)[stat].value };
    return compared;
  });
  return { ...card, stats, weapons };
}
