import { content } from '../../../content/index.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../blueprint/catalogue.ts';
import type { Kit } from '../../blueprint/kit.ts';
import type { PieceOf, WornItem } from '../../protocol/view.ts';
import { kitOfDesign } from '../../workshop/design.ts';

/** Every command asks for every unit's kit. A unit's list of items is replaced and never edited, so it is the key. */
const kits = new WeakMap<WornItem[], Kit>();

export function kitOfPiece(piece: PieceOf<'unit' | 'summon'>): Kit {
  if (piece.kind === 'summon') return summonKit(piece.of, piece.level);
  if (piece.design) return kitOfDesign(piece.design);
  const known = kits.get(piece.items);
  if (known?.look.id === piece.of && known.look.rank === piece.level) return known;
  const items = piece.items.map(({ part, level }) => ({ part, level }));
  const kit = recruitKit(piece.of, piece.level, items);
  kits.set(piece.items, kit);
  return kit;
}

/** An enemy or the boss of a wave. */
export function kitOfPenned(id: string): Kit {
  return content.bosses.find(id) ? bossKit(id) : enemyKit(id);
}
