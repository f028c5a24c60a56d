import type { Ruleset } from '../../../content/ruleset.ts';
import { blueprintAt, bossKit, enemyKit, recruitKit, summonKit } from '../../blueprint/catalogue.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { remembered } from '../../lookup.ts';
import type { PieceOf, WornItem } from '../../api/expeditionView.ts';
import { kitOfDesign } from '../../workshop/design.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { fittedPartsOf } from '../pieces/fittedParts.ts';

type Unit = PieceOf<'unit'>;

/** Every command asks for every unit's kit. A unit's lists are replaced and never edited, so its items are the key. */
const knownKitsOf = remembered((_: Ruleset) => new WeakMap<WornItem[], { unit: Unit; kit: Kit }>());

export function kitOfPiece(ruleset: Ruleset, piece: PieceOf<'unit' | 'summon'>): Kit {
  if (piece.kind === 'summon') return summonKit(ruleset, piece.of, piece.level);
  if (piece.design) return kitOfDesign(ruleset, piece.design);
  const kits = knownKitsOf(ruleset);
  const known = kits.get(piece.items);
  if (known && isSameBuild(known.unit, piece)) return known.kit;
  const kit = kitOfUnit(ruleset, piece);
  kits.set(piece.items, { unit: { ...piece }, kit });
  return kit;
}

function isSameBuild(a: Unit, b: Unit): boolean {
  return a.of === b.of && a.level === b.level && a.refits === b.refits && a.name === b.name;
}

function kitOfUnit(ruleset: Ruleset, unit: Unit): Kit {
  const { of, level, refits, name } = unit;
  const items = unit.items.map((item) => ({ part: item.part, level: item.level }));
  const build = { chassis: recruitOf(ruleset, of).chassis, parts: fittedPartsOf(ruleset, unit) };
  return recruitKit(ruleset, of, level, items, {
    ...(refits?.length && { blueprint: blueprintAt(build, level), refits: refits.map(({ part }) => part) }),
    ...(name && { nickname: name }),
  });
}

/** An enemy or the boss of a wave. */
export function kitOfPenned(ruleset: Ruleset, id: string): Kit {
  return ruleset.bosses.find(id) ? bossKit(ruleset, id) : enemyKit(ruleset, id);
}
