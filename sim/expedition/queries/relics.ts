import type { Ruleset } from '../../../content/ruleset.ts';

export function relicsAmong(ruleset: Ruleset, cards: readonly string[]): string[] {
  return cards.filter((card) => ruleset.cards.get(card).kind === 'relic');
}
