/** Who wears what. */
import { content } from '../../../content/index.ts';
import type { Fitting, Part } from '../../../content/schema/parts.ts';
import type { Stat } from '../../../content/schema/terms.ts';
import { fieldedOf } from '../../expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import type { Command } from '../../protocol/commands.ts';
import type { PieceOf } from '../../protocol/view.ts';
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

export function outfit({ seat }: Turn): Command | null {
  const item = bestOf(
    seat.pieces.filter((piece) => piece.kind === 'item'),
    ({ of, level }) => gradeOf({ part: of, level }),
  );
  if (!item) return null;
  const fitting = { part: item.of, level: item.level };
  const options = fieldedOf(seat.pieces).flatMap((unit) => {
    const worth = worthOn(unit, fitting);
    if (unit.items.length < content.expedition.room.itemsPerUnit) return [{ unit, gain: worth, replace: {} }];
    // Only ever for a better grade, so that items cannot chase each other round the board.
    return unit.items.flatMap((worn, replace) =>
      gradeOf(worn) < gradeOf(fitting)
        ? [{ unit, gain: worth - worthOn(unit, worn), replace: { replace } }]
        : [],
    );
  });
  const best = bestOf(options, ({ gain }) => gain);
  if (!best || best.gain <= 0) return { type: 'sell', piece: item.id };
  return { type: 'equip', item: item.id, unit: best.unit.id, ...best.replace };
}

function gradeOf({ part, level }: Fitting): number {
  return (4 + content.items.get(part).tier) * level + (changesTheRun(content.parts.get(part)) ? 20 : 0);
}

function changesTheRun(part: Part): boolean {
  return part.runEffects.length > 0;
}

function worthOn(unit: PieceOf<'unit'>, fitting: Fitting): number {
  return gradeOf(fitting) * powerOf(unit) * fitOf(unit, content.parts.get(fitting.part));
}

/** From 0, of no use to this unit, to 1. */
function fitOf(unit: PieceOf<'unit'>, part: Part): number {
  const { blocks, unarmed, hitsAir } = profileOf(unit.of);
  if (changesTheRun(part)) return 1;
  const stats = part.modifiers.map(({ stat }) => stat);
  const isDefensive =
    part.kind === 'armour' ||
    (stats.length > 0 && stats.every((stat) => DEFENCES.includes(stat) || stat === 'speed')) ||
    part.effects.some(({ on }) => on === 'hurt' || on === 'death');
  if (isDefensive) return blocks ? 1 : hitsAir ? 0.25 : 0.6;

  const types = kitOfPiece(unit).weapons.map(({ type }) => type);
  if (stats.includes('kineticAttack') && !types.includes('kinetic')) return 0;
  if (stats.includes('energyAttack') && !types.includes('energy')) return 0;
  if (unarmed) return 0.15;
  return blocks ? 0.4 : 1;
}
