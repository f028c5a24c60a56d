import { Color, SRGBColorSpace } from 'three';
import type { PlayerLivery } from '../../content/schema/feats.ts';
import type { Fitting } from '../../content/schema/parts.ts';
import type { Palette, Shape } from '../../content/schema/shapes.ts';
import type { Look } from '../../sim/blueprint/kit.ts';
import { at } from '../../sim/lookup.ts';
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

/** A player's livery is never the Rust's. */
export function paletteOf(look: Look, worn?: PlayerLivery): Palette {
  const { colours } = shownRuleset().presentation;
  const palette = colours.liveries[look.livery] ?? colours.liveries[isRust(look) ? 'rust' : 'plain'];
  return ranked(isRust(look) ? toned(palette, look) : { ...palette, ...worn?.paints }, look.rank);
}

/** Hue, saturation and lightness, added to the family's for each of its plain members in turn. */
const TONES = [
  [0, 0, 0],
  [0.035, -0.06, 0.08],
  [-0.04, -0.1, -0.08],
  [0.012, -0.14, -0.05],
  [-0.025, 0, 0.05],
] as const;

/** An elite's dark paints go this far toward its family's brightest, so that it stands out from its pack and from dark ground. */
const ELITE_LIFT = { frame: 0.22, accent: 0.55, body: 0.35 };

function lit(palette: Palette): Palette {
  const lifted = (paint: keyof typeof ELITE_LIFT, toward: string) =>
    `#${new Color(palette[paint]).lerp(new Color(toward), ELITE_LIFT[paint]).getHexString()}`;
  const { body, steel, glow } = palette;
  return {
    ...palette,
    frame: lifted('frame', steel),
    accent: lifted('accent', body),
    body: lifted('body', glow),
  };
}

function toned(palette: Palette, { id, kind, livery }: Look): Palette {
  if (kind === 'elite') return lit(palette);
  const place = shownRuleset()
    .enemies.all.filter(({ family }) => family === livery)
    .findIndex((enemy) => enemy.id === id);
  if (place < 0 || kind !== 'enemy') return palette;
  const [hue, saturation, lightness] = at(TONES, place % TONES.length);
  const body = new Color(palette.body);
  const { h, s, l } = body.getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  return {
    ...palette,
    body: `#${body.setHSL(h + hue, s + saturation, l + lightness, SRGBColorSpace).getHexString()}`,
  };
}

export function isSalvage(part: string): boolean {
  return shownRuleset().refits.find(part)?.from !== undefined;
}

/** An item or a refit keeps its own colours on whoever wears it: the Rust's, if it was taken from them. */
export function paletteOfPart({ part, level }: Fitting): Palette {
  const { plain, rust } = shownRuleset().presentation.colours.liveries;
  return ranked(isSalvage(part) ? { ...rust, frame: plain.frame, steel: plain.steel } : plain, level);
}

function ranked(palette: Palette, rank: number): Palette {
  return { ...palette, trim: shownRuleset().presentation.colours.ranks[rank - 2] ?? palette.trim };
}

export function painted(shape: Shape, palette: Palette): PaintedSolid[] {
  const own = {
    ...palette,
    glow: shownRuleset().presentation.colours.glows[shape.glow ?? ''] ?? palette.glow,
  };
  return shape.solids.map((solid) => ({ ...solid, colour: new Color(own[solid.paint]) }));
}
