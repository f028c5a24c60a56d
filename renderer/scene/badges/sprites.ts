/** The HUD's icons as small pictures, each drawn once for a colour and a style. */
import { Children, isValidElement, type ReactNode } from 'react';
import type { IconType } from 'react-icons';
import { TURN } from '../motion.ts';
import { COLOURS, css } from '../paint/palette.ts';

/** The side of every icon's view box, and of the picture that is kept of it. */
const ICON_BOX = 512;
const SPRITE_SIZE = 44;
/** Fine lines would vanish at this size, so they are thickened. */
const EMBOLDENING = 14;

type Style = 'outlined' | 'token';

const sprites: Record<Style, Map<IconType, Map<number, HTMLCanvasElement>>> = {
  outlined: new Map(),
  token: new Map(),
};

export function spriteOf(icon: IconType, colour: number, style: Style): HTMLCanvasElement {
  const known = sprites[style].get(icon)?.get(colour);
  if (known) return known;
  const sprite = drawSprite(icon, colour, style);
  sprites[style].set(icon, new Map(sprites[style].get(icon)).set(colour, sprite));
  return sprite;
}

const pins = new Map<number, HTMLCanvasElement>();

export function pinOf(colour: number): HTMLCanvasElement {
  const known = pins.get(colour);
  if (known) return known;
  const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_SIZE, height: SPRITE_SIZE });
  const context = contextOf(canvas);
  const shield = new Path2D('M11 9H33V22Q33 31 22 36Q11 31 11 22Z');
  for (const [stroke, lineWidth] of [
    [COLOURS.ink, 13],
    [COLOURS.white, 7],
  ] as const) {
    Object.assign(context, { strokeStyle: css(stroke), lineWidth, lineJoin: 'round' });
    context.stroke(shield);
  }
  context.fillStyle = css(colour);
  context.fill(shield);
  pins.set(colour, canvas);
  return canvas;
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no 2D canvas');
  return context;
}

function drawSprite(icon: IconType, colour: number, style: Style): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: SPRITE_SIZE, height: SPRITE_SIZE });
  const context = contextOf(canvas);
  const outlines = outlinesOf(icon({})).map((outline) => new Path2D(outline));
  const paint = (paths: Path2D[], fill: number, stroke: number, lineWidth: number) => {
    Object.assign(context, { fillStyle: css(fill), strokeStyle: css(stroke), lineWidth, lineJoin: 'round' });
    for (const path of paths) {
      context.fill(path);
      context.stroke(path);
    }
  };
  const share = style === 'token' ? 0.64 : 0.8;
  const [scale, margin] = [(SPRITE_SIZE * share) / ICON_BOX, (SPRITE_SIZE * (1 - share)) / 2];
  context.setTransform(scale, 0, 0, scale, margin, margin);
  if (style === 'token') {
    const disc = new Path2D();
    disc.arc(ICON_BOX / 2, ICON_BOX / 2, ICON_BOX * 0.72, 0, TURN);
    paint([disc], colour, COLOURS.ink, ICON_BOX * 0.11);
    paint(outlines, COLOURS.ink, COLOURS.ink, EMBOLDENING);
  } else {
    paint(outlines, COLOURS.ink, COLOURS.ink, ICON_BOX * 0.3);
    paint(outlines, colour, colour, EMBOLDENING);
  }
  return canvas;
}

function outlinesOf(node: ReactNode): string[] {
  return Children.toArray(node).flatMap((child) =>
    isValidElement<{ d?: string; children?: ReactNode }>(child)
      ? (child.props.d ?? outlinesOf(child.props.children))
      : [],
  );
}
