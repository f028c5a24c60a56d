/** Who wears what. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Fitting, Part } from '../../../content/schema/parts.ts';
import type { Stat } from '../../../content/schema/terms.ts';
import { fieldedOf } from '../../expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import type { Command } from '../../api/commands.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';
import { powerOf, profileOf } from './profile.ts';

const DEFENCES: readonly Stat[] = [
  'health',
  'armour',
  'resistance',
  'block',
  'elementResistance',
  'redeploy',
];

export function outfit({ ruleset, view, seat }: Turn): Command | null {
  const item = bestOf(
    seat.pieces.filter((piece) => piece.kind === 'item'),
    ({ of, level }) => gradeOf(ruleset, { part: of, level }),
  );
  if (!item) return null;
  const fitting = { part: item.of, level: item.level };
  const options = fieldedOf(seat.pieces).flatMap((unit) => {
    const worth = worthOn(ruleset, unit, fitting);
    if (unit.items.length < ruleset.expedition.room.itemsPerUnit) return [{ unit, gain: worth, replace: {} }];
    // Only ever for a better grade, so that items cannot chase each other round the board.
    return unit.items.flatMap((worn, replace) =>
      gradeOf(ruleset, worn) < gradeOf(ruleset, fitting)
        ? [{ unit, gain: worth - worthOn(ruleset, unit, worn), replace: { replace } }]
        : [],
    );
  });
  const best = bestOf(options, ({ gain }) => gain);
  // A trial has no shop, so there an item is worn even if it seems to be of no use.
  if (!view.trial && (!best || best.gain <= 0)) return { type: 'sell', piece: item.id };
  if (!best) return null;
  return { type: 'equip', item: item.id, unit: best.unit.id, ...best.replace };
}

function gradeOf(ruleset: Ruleset, { part, level }: Fitting): number {
  return (4 + ruleset.items.get(part).tier) * level + (changesTheRun(ruleset.parts.get(part)) ? 20 : 0);
}

function changesTheRun(part: Part): boolean {
  return part.runEffects.length > 0;
}

function worthOn(ruleset: Ruleset, unit: PieceOf<'unit'>, fitting: Fitting): number {
  return (
    gradeOf(ruleset, fitting) * powerOf(ruleset, unit) * fitOf(ruleset, unit, ruleset.parts.get(fitting.part))
  );
}

/** From 0, of no use to this unit, to 1. */
function fitOf(ruleset: Ruleset, unit: PieceOf<'unit'>, part: Part): number {
  const { blocks, unarmed, hitsAir } = profileOf(ruleset, unit.of);
  if (changesTheRun(part)) return 1;
  const stats = part.modifiers.map(({ stat }) => stat);
  const isDefensive =
    part.kind === 'armour' ||
    (stats.length > 0 && stats.every((stat) => DEFENCES.includes(stat) || stat === 'speed')) ||
    part.effects.some(({ on }) => on === 'hurt' || on === 'death');
  if (isDefensive) return blocks ? 1 : hitsAir ? 0.25 : 0.6;

  const types = kitOfPiece(ruleset, unit).weapons.map(({ type }) => type);
  if (stats.includes('kineticAttack') && !types.includes('kinetic')) return 0;
  if (stats.includes('energyAttack') && !types.includes('energy')) return 0;
  if (unarmed) return 0.15;
  return blocks ? 0.4 : 1;
}
