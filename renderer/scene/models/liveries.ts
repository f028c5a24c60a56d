import { Color } from 'three';
import { colours } from '../../../assets/shapes/index.ts';
import type { Palette, Shape } from '../../../assets/shapes/schema.ts';
import type { Look } from '../../../sim/blueprint/kit.ts';
import type { PaintedSolid } from './skin.ts';

export function isRust({ kind }: Look): boolean {
  return kind !== 'machine' && kind !== 'summon';
}

/** The colour by which a foundry or a family is known. */
export function liveryColour(livery: string): string {
  return (colours.liveries[livery] ?? colours.liveries.plain).body;
}

export function paletteOf(look: Look): Palette {
  const palette = colours.liveries[look.livery] ?? colours.liveries[isRust(look) ? 'rust' : 'plain'];
  return ranked(palette, look.rank);
}

export function ranked(palette: Palette, rank: number): Palette {
  return { ...palette, trim: colours.ranks[rank - 2] ?? palette.trim };
}

export function painted(shape: Shape, palette: Palette): PaintedSolid[] {
  const own = { ...palette, glow: colours.glows[shape.glow ?? ''] ?? palette.glow };
  return shape.solids.map((solid) => ({ ...solid, colour: new Color(own[solid.paint]) }));
}
