import type { IconType } from 'react-icons';
import { clamp } from '../../../sim/measures.ts';
import type { Point } from '../../kit/notices.ts';
import type { Size } from '../camera/framing.ts';
import { TURN } from '../motion.ts';
import { COLOURS, css } from '../paint/palette.ts';
import { contextOf, pinOf, spriteOf } from './sprites.ts';

/** Changing a canvas's font is slow, so all words are set in one size and scaled. */
const FONT_SIZE = 16;
const FONT = `700 ${FONT_SIZE}px 'Barlow Semi Condensed', 'Noto Sans SC', sans-serif`;

/** How many of its own heights a thing moves up to find room. */
const MOST_RISES = 2;

/** Its corners: how far round, in turns, and how far out. */
const ARROWHEAD = [
  [0, 1.2],
  [0.36, 1.1],
  [0.5, 0.25],
  [0.64, 1.1],
] as const;

export interface Sign {
  words: string;
  icon: IconType;
  colour: number;
  /** Of the words. */
  ink: number;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/**
 * The flat layer over the field, for bars, icons and words. It is drawn at the screen's own sharpness
 * whatever the quality, can write any language, and costs no draw call. All measures are CSS pixels.
 */
export class BadgeCanvas {
  readonly #context: CanvasRenderingContext2D;
  #claims: Box[] = [];
  #keepsApart = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas);
  }

  /** In a battle nothing may overlap, so with `keepsApart` what is drawn first keeps its room. Draw what matters first. */
  begin({ width, height }: Size, keepsApart = false): void {
    const context = this.#context;
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (context.canvas.width !== across || context.canvas.height !== down) {
      Object.assign(context.canvas, { width: across, height: down });
      context.font = FONT;
      Object.assign(context, { textAlign: 'center', textBaseline: 'middle', lineJoin: 'round' });
    }
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    this.#claims = [];
    this.#keepsApart = keepsApart;
  }

  /** Takes the room round a middle, or returns false if some of it is taken. */
  claim(x: number, y: number, width: number, height: number): boolean {
    if (!this.#keepsApart) return true;
    for (const other of this.#claims)
      if (
        Math.abs(other.x - x) * 2 < other.width + width &&
        Math.abs(other.y - y) * 2 < other.height + height
      )
        return false;
    this.#claims.push({ x, y, width, height });
    return true;
  }

  /** As `claim`, there or a little higher. Returns the height of the middle that it took, or null. */
  claimAtOrAbove(x: number, y: number, width: number, height: number): number | null {
    for (let rises = 0; rises <= MOST_RISES; rises++) {
      const middle = y - rises * (height + 1);
      if (this.claim(x, middle, width, height)) return middle;
    }
    return null;
  }

  set opacity(alpha: number) {
    this.#context.globalAlpha = alpha;
  }

  rect(x: number, y: number, width: number, height: number, colour: number): void {
    this.#context.fillStyle = css(colour);
    this.#context.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, colour: number): void {
    const context = this.#context;
    context.fillStyle = css(colour);
    context.beginPath();
    context.arc(x, y, radius, 0, TURN);
    context.fill();
  }

  /** Clockwise from the top. */
  ring(x: number, y: number, radius: number, share: number, colour: number): void {
    const context = this.#context;
    context.strokeStyle = css(colour);
    context.lineWidth = radius * 0.34;
    context.beginPath();
    context.arc(x, y, radius, -TURN / 4, (share - 0.25) * TURN);
    context.stroke();
  }

  /** An outlined arrowhead that points along `angle`. */
  arrow(x: number, y: number, radius: number, angle: number, colour: number): void {
    const context = this.#context;
    context.beginPath();
    for (const [turn, out] of ARROWHEAD)
      context.lineTo(
        x + Math.cos(angle + turn * TURN) * radius * out,
        y + Math.sin(angle + turn * TURN) * radius * out,
      );
    context.closePath();
    Object.assign(context, { strokeStyle: css(COLOURS.ink), lineWidth: 4, fillStyle: css(colour) });
    context.stroke();
    context.fill();
  }

  /** Outlined words. Returns whether they had room. */
  text(words: string, x: number, y: number, size: number, colour: number): boolean {
    const hasRoom = this.claim(x, y, this.#widthOf(words, size) + size * 0.4, size * 1.3);
    if (hasRoom) this.inscribe(words, x, y, size, colour, true);
    return hasRoom;
  }

  /** Words in room that the caller has claimed. */
  inscribe(words: string, x: number, y: number, size: number, colour: number, isOutlined = false): void {
    const context = this.#context;
    const scale = (Math.round(size) / FONT_SIZE) * devicePixelRatio;
    context.setTransform(scale, 0, 0, scale, x * devicePixelRatio, y * devicePixelRatio);
    if (isOutlined) {
      context.strokeStyle = css(COLOURS.ink);
      context.lineWidth = FONT_SIZE * 0.26;
      context.strokeText(words, 0, 0);
    }
    context.fillStyle = css(colour);
    context.fillText(words, 0, 0);
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  }

  /** Words on a rounded plate, there or a little higher. Returns whether they had room. */
  label(words: string, x: number, y: number, size: number, colour: number, plate: number): boolean {
    const height = size * 1.35;
    const width = Math.max(height, this.#widthOf(words, size) + size * 0.7);
    const middle = this.claimAtOrAbove(x, y, width, height);
    if (middle === null) return false;
    this.#context.fillStyle = css(plate);
    this.#context.beginPath();
    this.#context.roundRect(x - width / 2, middle - height / 2, width, height, size * 0.3);
    this.#context.fill();
    this.inscribe(words, x, middle + size * 0.04, size, colour);
    return true;
  }

  /** A small shield. Nothing on the field can cover it, so an army can always be counted. */
  pin(x: number, y: number, size: number, colour: number): void {
    this.#context.drawImage(pinOf(colour), x - size * 0.6, y - size * 0.6, size * 1.2, size * 1.2);
    if (this.#keepsApart) this.#claims.push({ x, y, width: size * 0.6, height: size * 0.8 });
  }

  signSize(words: string, size: number): Size {
    return { width: this.#widthOf(words, size) + size * 2.3, height: size * 1.55 };
  }

  /** Words on a plate round `middle`, and a line from there to `tip`. */
  sign({ words, icon: picture, colour: fill, ink }: Sign, middle: Point, tip: Point, size: number): void {
    const context = this.#context;
    const { width, height } = this.signSize(words, size);
    const [left, top, icon] = [middle.x - width / 2, middle.y - height / 2, size * 1.3];
    this.claim(middle.x, middle.y, width + 4, height + 4);
    const [line, plate] = [new Path2D(), new Path2D()];
    line.moveTo(clamp(tip.x, left + size, left + width - size), middle.y);
    line.lineTo(tip.x, tip.y);
    plate.roundRect(left, top, width, height, size * 0.3);
    plate.moveTo(tip.x + size * 0.22, tip.y);
    plate.arc(tip.x, tip.y, size * 0.22, 0, TURN);
    for (const [path, colour, lineWidth] of [
      [line, COLOURS.dangerInk, 6],
      [plate, COLOURS.dangerInk, 4],
      [line, fill, 2.5],
    ] as const) {
      Object.assign(context, { strokeStyle: css(colour), lineWidth });
      context.stroke(path);
    }
    context.fillStyle = css(fill);
    context.fill(plate);
    this.token(picture, left + size * 0.25 + icon / 2, top + height / 2, icon, fill);
    this.inscribe(words, left + (width + icon) / 2, top + height / 2 + size * 0.04, size, ink);
  }

  #widthOf(words: string, size: number): number {
    return (this.#context.measureText(words).width / FONT_SIZE) * Math.round(size);
  }

  /** With a thick dark outline, so that it reads over any ground. */
  icon(icon: IconType, x: number, y: number, size: number, colour: number): void {
    this.#context.drawImage(spriteOf(icon, colour, 'outlined'), x - size / 2, y - size / 2, size, size);
  }

  /** Dark on a coloured disc, which can be told from another even where its picture is too small to read. */
  token(icon: IconType, x: number, y: number, size: number, colour: number): void {
    this.#context.drawImage(spriteOf(icon, colour, 'token'), x - size / 2, y - size / 2, size, size);
  }
}
