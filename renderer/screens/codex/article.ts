import type { IconType } from 'react-icons';
import type { Level } from '../../../content/schema/terms.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import type { NamedKind } from '../../text/describe/index.ts';

export const CATEGORIES = [
  'unit',
  'bond',
  'item',
  'summon',
  'salvage',
  'part',
  'doctrine',
  'twist',
  'relic',
  'card',
  'art',
  'enemy',
  'boss',
  'plateau',
  'rule',
] as const;
export type Category = (typeof CATEGORIES)[number];

export type ArticleKey = `${NamedKind | 'rule'}:${string}`;

/** One entry of the codex, in the player's language. */
export interface Article {
  key: ArticleKey;
  category: Category;
  name: string;
  /** What sort of thing it is, in a few words. */
  note: string;
  /** A unit is shown by its portrait and its card, and all else by an icon and its lines. */
  picture: { kitAt: (rank: Level) => Kit } | { icon: IconType; colour?: string };
  hasLevels?: true;
  linesAt: (level: Level) => string[];
  /** Those of its lines that a unit's card does not show. */
  footnotes?: string[];
  flavour?: string;
  /** It sits a run out when this foundry does. */
  foundry?: string;
  /** What it is made of or belongs to. */
  links?: ArticleKey[];
}
