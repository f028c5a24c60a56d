import { restored } from '../../sim/match/restored.ts';

export const copyMatch = (match) => restored(match.ruleset, structuredClone(match));
