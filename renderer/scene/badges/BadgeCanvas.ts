import type { IconType } from 'react-icons';
import type { Point } from '../../kit/notices.ts';
import type { Size } from '../camera/framing.ts';
import { TURN } from '../motion.ts';
import { COLOURS, css } from '../paint/palette.ts';
import { contextOf, spriteOf } from './sprites.ts';

/** Changing a canvas's font is slow, so all words are set in one size and scaled. */
const FONT_SIZE = 16;
const FONT = `700 ${FONT_SIZE}px 'Barlow Semi Condensed', 'Noto Sans SC', sans-serif`;

/**
 * The flat layer over the field, for bars, icons and words. It is drawn at the screen's own sharpness
 * whatever the quality, can write any language, and costs no draw call. All measures are CSS pixels.
 */
export class BadgeCanvas {
  readonly #context: CanvasRenderingContext2D;
  #claims: Point[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas);
  }

  begin({ width, height }: Size): void {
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
  }

  /** False if something nearer than `room` has claimed its place in this frame. It keeps a crowd's icons from piling up. */
  claim(x: number, y: number, room: number): boolean {
    if (this.#claims.some((other) => Math.abs(other.x - x) < room && Math.abs(other.y - y) < room))
      return false;
    this.#claims.push({ x, y });
    return true;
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

  text(words: string, x: number, y: number, size: number, colour: number, isOutlined = true): void {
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

  /** Words on a rounded plate. */
  label(words: string, x: number, y: number, size: number, colour: number, plate: number): void {
    const context = this.#context;
    const height = size * 1.35;
    const width = Math.max(height, (context.measureText(words).width / FONT_SIZE + 0.7) * size);
    context.fillStyle = css(plate);
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, size * 0.3);
    context.fill();
    this.text(words, x, y + size * 0.04, size, colour, false);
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
