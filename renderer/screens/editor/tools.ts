/** The tools of the Map tab. The number keys choose the brushes from any tab. */
import { useEffect, useState } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import { SYMBOLS, type Square } from '../../../sim/board/plateau.ts';
import { terrainOfBiome, type Tool } from '../../../sim/drawing/edits.ts';
import { at } from '../../../sim/lookup.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { onAction } from '../../input/dispatcher.ts';
import { ownRuleset } from '../../shownRuleset.ts';

const SQUARES: Square[] = ['ground', 'obstacle', 'hole', 'perch', 'air'];

export type ToolChoice =
  | { kind: 'square'; square: Square; symbol: string }
  | { kind: 'terrain'; terrain: string; symbol: string }
  | { kind: 'gate' | 'beacon' };

function choicesIn(biome: Biome): ToolChoice[] {
  return [
    ...SQUARES.map((square): ToolChoice => ({ kind: 'square', square, symbol: SYMBOLS[square] })),
    ...terrainOfBiome(ownRuleset(), biome).map(({ id, symbol }): ToolChoice => ({
      kind: 'terrain',
      terrain: id,
      symbol,
    })),
    { kind: 'gate' },
    { kind: 'beacon' },
  ];
}

export function useTools(biome: Biome) {
  const choices = choicesIn(biome);
  const [wanted, choose] = useState(SQUARES.indexOf('obstacle'));
  const [isMirrored, setMirrored] = useState(false);
  useEffect(() => {
    const stops = CARD_ACTIONS.map((action, index) => onAction(action, () => choose(index)));
    return () => stops.forEach((stop) => stop());
  }, []);
  const chosen = Math.min(wanted, choices.length - 1);
  const choice = at(choices, chosen);
  const tool: Tool = 'symbol' in choice ? { kind: 'brush', symbol: choice.symbol, isMirrored } : choice;
  return { choices, chosen, choose, isMirrored, setMirrored, tool };
}

export type Tools = ReturnType<typeof useTools>;
