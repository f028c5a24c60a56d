import type { Part } from '../../../../content/schema/parts.ts';

/** What the part does that has no use in a Skirmish, if anything. */
export function expeditionOnlyUseOf(part: Part): 'betweenBattles' | 'income' | 'elites' | null {
  if (part.runEffects.length > 0) return 'betweenBattles';
  const actions = [...part.effects, ...(part.kind === 'skill' ? part.steps : [])].flatMap((step) => step.do);
  if (actions.some(({ act }) => act === 'credits' || act === 'layers' || act === 'supply')) return 'income';
  const conditions = part.effects.flatMap(({ ifOther = [] }) => ifOther);
  return conditions.some(({ is, not }) => (is === 'elite' || is === 'boss') && !not) ? 'elites' : null;
}
