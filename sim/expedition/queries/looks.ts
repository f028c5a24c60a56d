import { content } from '../../../content/index.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../blueprint/catalogue.ts';
import type { Kit } from '../../blueprint/kit.ts';
import type { PieceOf } from '../../protocol/view.ts';
import { kitOfDesign } from '../../workshop/design.ts';

export function kitOfPiece(piece: PieceOf<'unit' | 'summon'>): Kit {
  if (piece.kind === 'summon') return summonKit(piece.of, piece.level);
  if (piece.design) return kitOfDesign(piece.design);
  return recruitKit(
    piece.of,
    piece.level,
    piece.items.map(({ part, level }) => ({ part, level })),
  );
}

/** An enemy or the boss of a wave. */
export function kitOfPenned(id: string): Kit {
  return content.bosses.find(id) ? bossKit(id) : enemyKit(id);
}
