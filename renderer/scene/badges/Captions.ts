import type { DamageType } from '../../../content/schema/terms.ts';
import { isBossOrWarden } from '../../store/subjects.ts';
import { t } from '../../text/i18n.ts';
import type { Fighter } from '../actors/fighter.ts';
import { easeOut } from '../motion.ts';
import { COLOURS, DAMAGE_COLOURS } from '../paint/palette.ts';
import { anchorOver } from './anchor.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

/** `rise` and `size` are in ems. */
const STYLES = {
  number: { seconds: 0.9, rise: 1, size: 1.1 },
  name: { seconds: 1.3, rise: 0.4, size: 0.95 },
  alarm: { seconds: 1.5, rise: 2, size: 1.8 },
};

interface Caption {
  over: Fighter;
  style: keyof typeof STYLES;
  /** Of a name. */
  words: string;
  /** Of a number or an alarm. Repairs count below 0. */
  amount: number;
  colour: number;
  start: number;
}

/** What befalls one unit within this many seconds is shown as its sum. */
const SUMS_FOR = 0.6;
/** The share of a unit's health that makes a sum big. Over a plain enemy or a summon none is. */
const BIG_SUM = { giant: 0.02, other: 0.3 };
const MOST_NUMBERS = 3;

/** Words that rise from a fighter and fade: damage, repairs, a skill's name, the life that a leak costs. */
export class Captions {
  #shown: Caption[] = [];
  readonly #isToldInFull: (fighter: Fighter) => boolean;

  /** Of some units, small sums and skills are shown too. */
  constructor(isToldInFull: (fighter: Fighter) => boolean) {
    this.#isToldInFull = isToldInFull;
  }

  count(over: Fighter, amount: number, kind: DamageType | 'repair', at: number): void {
    if (bigSumOf(over) === Infinity && !this.#isToldInFull(over)) return;
    const isRepair = kind === 'repair';
    const recent = this.#shown.find(
      (other) =>
        other.style === 'number' &&
        other.over === over &&
        other.amount < 0 === isRepair &&
        at - other.start < SUMS_FOR,
    );
    const colour = isRepair ? COLOURS.mint : over.side === 0 ? COLOURS.foeLight : DAMAGE_COLOURS[kind];
    const caption = recent ?? { over, style: 'number', words: '', amount: 0, colour, start: at };
    caption.amount += isRepair ? -amount : amount;
    if (!recent) this.#shown.push(caption);
  }

  /** One name shows at a time: an order's, which is gold, a giant's, or that of a unit that is told of in full. */
  say(over: Fighter, words: string, colour: number, at: number): void {
    if (colour !== COLOURS.gold && !isBossOrWarden(over.unit.look) && !this.#isToldInFull(over)) return;
    const others = this.#shown.filter(({ style }) => style !== 'name');
    this.#shown = [{ over, style: 'name', words, amount: 0, colour, start: at }, ...others];
  }

  /** Leaks in quick succession add up. */
  alarm(over: Fighter, life: number, at: number): void {
    const amount = life + (this.#shown.find(({ style }) => style === 'alarm')?.amount ?? 0);
    const others = this.#shown.filter(({ style }) => style !== 'alarm');
    this.#shown = [{ over, style: 'alarm', words: '', amount, colour: COLOURS.foe, start: at }, ...others];
  }

  clear(): void {
    this.#shown = [];
  }

  /** One that finds no room is dropped, and does not blink back. */
  draw(canvas: BadgeCanvas, now: number, isCalm: boolean): void {
    let numbers = 0;
    this.#shown = this.#shown.filter(({ over, style, words, amount, colour, start }) => {
      const { seconds, rise, size } = STYLES[style];
      const age = (now - start) / seconds;
      const isSmall = style === 'number' && Math.abs(amount) < bigSumOf(over) && !this.#isToldInFull(over);
      if (age < 0 || age >= 1 || isSmall) return age < 1;
      const { x, y, em } = anchorOver(over);
      const top = y - em * (1.3 + (isCalm ? 0.5 : easeOut(age)) * rise);
      canvas.opacity = Math.min(1, (1 - age) * 4);
      if (style === 'name') return canvas.label(words, x, top, em * size, colour, COLOURS.slate);
      if (style === 'alarm')
        return canvas.label(t('scene:lifeLost', { life: amount }), x, top, em * size, COLOURS.white, colour);
      const digits = amount < 0 ? `+${-amount}` : String(amount);
      return ++numbers <= MOST_NUMBERS && canvas.text(digits, x, top, em * size, colour);
    });
    canvas.opacity = 1;
  }
}

function bigSumOf({ unit: { look, maxHealth } }: Fighter): number {
  if (isBossOrWarden(look)) return maxHealth * BIG_SUM.giant;
  return look.kind === 'enemy' || look.kind === 'summon' ? Infinity : maxHealth * BIG_SUM.other;
}
