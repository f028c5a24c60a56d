import { Color } from 'three';
import type { Palette, Shape } from '../../content/schema/shapes.ts';
import type { Look } from '../../sim/blueprint/kit.ts';
import { shownRuleset } from '../shownRuleset.ts';
import type { PaintedSolid } from './skin.ts';

export function isRust({ kind }: Look): boolean {
  return kind !== 'machine' && kind !== 'summon';
}

/** The colour by which a foundry or a family is known. */
export function liveryColour(livery: string): string {
  const { colours } = shownRuleset().presentation;
  return (colours.liveries[livery] ?? colours.liveries.plain).body;
}

export function paletteOf(look: Look): Palette {
  const { colours } = shownRuleset().presentation;
  const palette = colours.liveries[look.livery] ?? colours.liveries[isRust(look) ? 'rust' : 'plain'];
  return ranked(palette, look.rank);
}

export function ranked(palette: Palette, rank: number): Palette {
  return { ...palette, trim: shownRuleset().presentation.colours.ranks[rank - 2] ?? palette.trim };
}

export function painted(shape: Shape, palette: Palette): PaintedSolid[] {
  const own = {
    ...palette,
    glow: shownRuleset().presentation.colours.glows[shape.glow ?? ''] ?? palette.glow,
  };
  return shape.solids.map((solid) => ({ ...solid, colour: new Color(own[solid.paint]) }));
}
