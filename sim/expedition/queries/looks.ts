import type { Ruleset } from '../../../content/ruleset.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../blueprint/catalogue.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { remembered } from '../../lookup.ts';
import type { PieceOf, WornItem } from '../../api/expeditionView.ts';
import { kitOfDesign } from '../../workshop/design.ts';

/** Every command asks for every unit's kit. A unit's list of items is replaced and never edited, so it is the key. */
const knownKitsOf = remembered((_: Ruleset) => new WeakMap<WornItem[], Kit>());

export function kitOfPiece(ruleset: Ruleset, piece: PieceOf<'unit' | 'summon'>): Kit {
  if (piece.kind === 'summon') return summonKit(ruleset, piece.of, piece.level);
  if (piece.design) return kitOfDesign(ruleset, piece.design);
  const kits = knownKitsOf(ruleset);
  const known = kits.get(piece.items);
  if (known?.look.id === piece.of && known.look.rank === piece.level) return known;
  const items = piece.items.map(({ part, level }) => ({ part, level }));
  const kit = recruitKit(ruleset, piece.of, piece.level, items);
  kits.set(piece.items, kit);
  return kit;
}

/** An enemy or the boss of a wave. */
export function kitOfPenned(ruleset: Ruleset, id: string): Kit {
  return ruleset.bosses.find(id) ? bossKit(ruleset, id) : enemyKit(ruleset, id);
}
