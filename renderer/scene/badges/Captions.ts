import type { DamageType } from '../../../content/schema/terms.ts';
import { t } from '../../text/i18n.ts';
import type { Fighter } from '../actors/fighter.ts';
import { easeOut } from '../motion.ts';
import { COLOURS, DAMAGE_COLOURS } from '../paint/palette.ts';
import { anchorOver } from './anchor.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

/** `rise` and `size` are in ems. */
const STYLES = {
  number: { seconds: 0.7, rise: 1.6, size: 0.95 },
  name: { seconds: 1.3, rise: 0.5, size: 1.05 },
  alarm: { seconds: 1.5, rise: 2.5, size: 2 },
};

interface Caption {
  over: Fighter;
  style: keyof typeof STYLES;
  words: string;
  amount: number;
  colour: number;
  start: number;
  /** Which of the ways up it takes, of those over one place. */
  lane: number;
}

const MOST_CAPTIONS = 16;
/** In ems aside. Numbers over one place each take a lane, and past these there is no room for more. */
const LANES = [0, -2.3, 2.3];
/** A sum is not shown until it is this share of its unit's health, or this much. */
const WORTH_SHOWING = { share: 0.03, amount: 100 };
/** Blows that land within so many seconds and tiles of each other are shown as their sum, or a crowd would be all digits. */
const SUMS_FOR = 0.5;
const SUMS_WITHIN = 1.1;
/** A number grows up to this share of its victim's health. */
const HEAVY_BLOW = 0.4;

/** Words that rise from a fighter and fade: damage, repairs, a skill's name, the life that a leak costs. */
export class Captions {
  #shown: Caption[] = [];

  count(over: Fighter, amount: number, kind: DamageType | 'repair', at: number): void {
    const colour = kind === 'repair' ? COLOURS.mint : over.side === 0 ? COLOURS.red : DAMAGE_COLOURS[kind];
    const near = this.#shown.filter((other) => other.style === 'number' && isBeside(other.over, over));
    const recent = near.find((other) => other.colour === colour && at - other.start < SUMS_FOR);
    const lane = LANES.findIndex((_, index) => near.every((other) => other.lane !== index));
    const caption = recent ?? { over, style: 'number', words: '', amount: 0, colour, start: at, lane };
    caption.amount += amount;
    const least = Math.min(over.unit.maxHealth * WORTH_SHOWING.share, WORTH_SHOWING.amount);
    if (caption.amount >= least) caption.words = `${kind === 'repair' ? '+' : ''}${caption.amount}`;
    if (!recent && lane >= 0 && this.#shown.length < MOST_CAPTIONS) this.#shown.push(caption);
  }

  say(over: Fighter, words: string, colour: number, at: number): void {
    this.#shown = this.#shown.filter((other) => other.style !== 'name' || !isBeside(other.over, over));
    if (this.#shown.length < MOST_CAPTIONS * 1.5)
      this.#shown.push({ over, style: 'name', words, amount: 0, colour, start: at, lane: 0 });
  }

  alarm(over: Fighter, life: number, at: number): void {
    this.#shown.push({
      over,
      style: 'alarm',
      words: t('scene:lifeLost', { life }),
      amount: 0,
      colour: COLOURS.red,
      start: at,
      lane: 0,
    });
  }

  clear(): void {
    this.#shown = [];
  }

  draw(canvas: BadgeCanvas, now: number, isCalm: boolean): void {
    this.#shown = this.#shown.filter(({ start, style }) => now < start + STYLES[style].seconds);
    for (const { over, style, words, amount, colour, start, lane } of this.#shown) {
      if (now < start || words === '') continue;
      const { seconds, rise, size } = STYLES[style];
      const age = (now - start) / seconds;
      const { x, y, pip, em } = anchorOver(over);
      // Where tiles are too small for their type, only the first number over a place has room.
      if (pip < em && lane > 0) continue;
      const top = y - em * (1 + (isCalm ? 0.5 : easeOut(age)) * rise);
      canvas.opacity = Math.min(1, (1 - age) * 4);
      if (style === 'name') {
        canvas.label(words, x, top, Math.max(pip * size, em * 0.9), colour, COLOURS.slate);
      } else {
        const weight = 1 + 0.45 * (pip / em) * Math.min(1, amount / over.unit.maxHealth / HEAVY_BLOW);
        canvas.text(words, x + (LANES[lane] ?? 0) * em, top, em * size * weight, colour);
      }
    }
    canvas.opacity = 1;
  }
}

function isBeside({ pose: a }: Fighter, { pose: b }: Fighter): boolean {
  return Math.hypot(a.x - b.x, a.z - b.z) < SUMS_WITHIN;
}
