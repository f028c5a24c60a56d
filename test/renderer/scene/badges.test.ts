import { describe, expect, it } from 'vitest';
import { ELEMENT_ICONS, STAT_ICONS, STATUS_ICONS } from '../../../renderer/kit/gameIcons.ts';
import { createFighter } from '../../../renderer/scene/actors/fighter.ts';
import { Captions } from '../../../renderer/scene/badges/Captions.ts';
import { drawFighterBadge, drawPin } from '../../../renderer/scene/badges/fighterBadge.ts';
import { COLOURS, ELEMENT_COLOURS } from '../../../renderer/scene/paint/palette.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { enemyFrame, ROWS, unitFrame } from './boards.ts';

/** What is drawn over a unit at some moment. */
function badgeOf(unit, now = 0, isInspected = false) {
  const drawn = { bars: [], rings: [], icons: [], words: [], pins: [] };
  const badgeCanvas = {
    claim: () => true,
    claimAtOrAbove: (_x, y) => y,
    disc: () => {},
    rect: (_x, _y, width, _height, colour) => drawn.bars.push({ width, colour }),
    ring: (_x, _y, radius, share, colour) => drawn.rings.push({ radius, share, colour }),
    icon: (icon, _x, _y, size) => drawn.icons.push({ icon, size }),
    token: (icon, _x, _y, size) => drawn.icons.push({ icon, size }),
    pin: (_x, _y, _size, colour) => drawn.pins.push(colour),
    inscribe: (words) => drawn.words.push({ words }),
    label: (words, _x, _y, _size, _colour, plate) => drawn.words.push({ words, plate }),
  };
  const fighter = createFighter(unit, createPlateau('test', ROWS), 0);
  drawPin(badgeCanvas, fighter);
  drawFighterBadge(badgeCanvas, fighter, now, isInspected);
  return drawn;
}

const machine = (fields) => unitFrame(1, 2, 3, fields);

describe("a wreck's ring", () => {
  const wrecked = (waiting) => machine({ wreck: { waiting, seconds: 4, percent: 40 } });

  it('fills in mint around the seconds left', () => {
    expect(badgeOf(wrecked('timer'))).toMatchObject({
      bars: [],
      rings: [{ share: 0.4, colour: COLOURS.mint }],
      words: [{ words: '4' }],
    });
  });

  it('is left to the squad strip while the wait is long, unless the wreck is looked at', () => {
    const unit = machine({ wreck: { waiting: 'timer', seconds: 9, percent: 40 } });
    expect([badgeOf(unit).words, badgeOf(unit, 0, true).words]).toEqual([[], [{ words: '9' }]]);
  });

  it.each([
    ['supply', COLOURS.amber],
    ['tile', COLOURS.red],
  ])('is full and pulses while it waits for its %s', (waiting, colour) => {
    const [[ring], [later]] = [0, 0.3].map((now) => badgeOf(wrecked(waiting), now).rings);
    expect(ring).toMatchObject({ share: 1, colour });
    expect(later.radius).not.toBe(ring.radius);
  });
});

describe('an element gauge', () => {
  const gauged = (percent, bursting) => machine({ gauge: { element: 'burn', percent, bursting } });

  it('over a unit that is looked at is one icon and a white bar that shrinks toward the burst', () => {
    const [far, near] = [80, 20].map((percent) => badgeOf(gauged(percent, false), 0, true));
    expect(near.icons.map(({ icon }) => icon)).toEqual([ELEMENT_ICONS.burn]);
    expect(near.bars.at(-1)).toEqual({ colour: COLOURS.white, width: far.bars.at(-1).width / 4 });
    expect(badgeOf(gauged(50, true), 0, true).bars.at(-1).colour).toBe(ELEMENT_COLOURS.burn);
  });

  it('over any other shows only in a burst', () => {
    expect([false, true].map((bursting) => badgeOf(gauged(50, bursting)).icons.length)).toEqual([0, 1]);
  });
});

describe('over a unit', () => {
  const iconsOf = (unit) => badgeOf(unit).icons.map(({ icon }) => icon);
  const coloursOf = (unit) => badgeOf(unit).bars.map(({ colour }) => colour);

  it("only a standing machine has a pin, in its side's colour", () => {
    const wreck = { waiting: 'timer', seconds: 9, percent: 40 };
    const units = [machine(), machine({ side: 1 }), machine({ wreck }), enemyFrame(2, 5, 3)];
    expect(units.map((unit) => badgeOf(unit).pins)).toEqual([[COLOURS.friend], [COLOURS.foe], [], []]);
  });

  it('one status shows: a brown-out, or else what stops it before what harms it', () => {
    const statuses = ['slow', 'shred', 'stun'];
    expect(iconsOf(machine({ statuses }))).toEqual([STATUS_ICONS.stun]);
    expect(iconsOf(machine({ statuses, brownOut: true }))).toEqual([STAT_ICONS.capacity]);
    expect(iconsOf({ ...enemyFrame(2, 5, 3), statuses })).toEqual([]);
  });

  it('a bar shows once it is hurt, or while it is looked at', () => {
    for (const unit of [machine(), enemyFrame(2, 5, 3)]) {
      expect(badgeOf(unit).bars).toEqual([]);
      expect(badgeOf(unit, 0, true).bars).not.toEqual([]);
      expect(badgeOf({ ...unit, health: 60 }).bars).not.toEqual([]);
    }
  });

  it('a shield is part of the bar, which takes the danger colour when a machine is about to fall', () => {
    expect(coloursOf(machine({ health: 20 }))).toContain(COLOURS.danger);
    const shielded = coloursOf(machine({ health: 20, shield: 50, statuses: ['shield'] }));
    expect(shielded).toEqual(expect.arrayContaining([COLOURS.mint, COLOURS.shield]));
  });
});

describe('damage numbers', () => {
  const numbersOf = (unit, blows, isInspected = false) => {
    const [captions, numbers] = [new Captions(() => isInspected), []];
    const victim = createFighter(unit, createPlateau('test', ROWS), 0);
    for (const amount of blows) captions.count(victim, amount, 'kinetic', 0);
    captions.draw({ text: (words) => numbers.push(words) }, 0.1, false);
    return numbers;
  };

  it('are summed, and shown once the sum is big', () => {
    expect(numbersOf(machine(), [20])).toEqual([]);
    expect(numbersOf(machine(), [20, 20])).toEqual(['40']);
  });

  it('show over a plain enemy only while it is looked at', () => {
    expect(numbersOf(enemyFrame(2, 5, 3), [90])).toEqual([]);
    expect(numbersOf(enemyFrame(2, 5, 3), [2], true)).toEqual(['2']);
  });
});
