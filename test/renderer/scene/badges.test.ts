import { describe, expect, it } from 'vitest';
import { ELEMENT_ICONS, STATUS_ICONS } from '../../../renderer/kit/gameIcons.ts';
import { createFighter } from '../../../renderer/scene/actors/fighter.ts';
import { Captions } from '../../../renderer/scene/badges/Captions.ts';
import { drawFighterBadge } from '../../../renderer/scene/badges/fighterBadge.ts';
import { COLOURS, ELEMENT_COLOURS } from '../../../renderer/scene/paint/palette.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { enemyFrame, ROWS, unitFrame } from './boards.ts';

/** What is drawn over a unit at some moment. */
function badgeOf(unit, now = 0) {
  const drawn = { bars: [], rings: [], icons: [], words: [] };
  const badgeCanvas = {
    claim: () => true,
    disc: () => {},
    rect: (_x, _y, width, _height, colour) => drawn.bars.push({ width, colour }),
    ring: (_x, _y, radius, share, colour) => drawn.rings.push({ radius, share, colour }),
    icon: (icon, _x, _y, size) => drawn.icons.push({ icon, size }),
    token: (icon, _x, _y, size) => drawn.icons.push({ icon, size }),
    text: (words) => drawn.words.push({ words }),
    label: (words, _x, _y, _size, _colour, plate) => drawn.words.push({ words, plate }),
  };
  drawFighterBadge(badgeCanvas, createFighter(unit, createPlateau('test', ROWS), 0), now);
  return drawn;
}

const machine = (fields) => unitFrame(1, 2, 3, fields);

describe("a wreck's ring", () => {
  const wrecked = (waiting) => machine({ wreck: { waiting, seconds: 9, percent: 40 } });

  it('fills in mint around the seconds left', () => {
    expect(badgeOf(wrecked('timer'))).toMatchObject({
      bars: [],
      rings: [{ share: 0.4, colour: COLOURS.mint }],
      words: [{ words: '9' }],
    });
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

  it('is one icon and a white bar that shrinks toward the burst', () => {
    const [far, near] = [80, 20].map((percent) => badgeOf(gauged(percent, false)));
    expect(near.icons.map(({ icon }) => icon)).toEqual([ELEMENT_ICONS.burn]);
    expect(near.bars.at(-1)).toEqual({ colour: COLOURS.white, width: far.bars.at(-1).width / 4 });
  });

  it("in a burst pulses, in the element's colour", () => {
    const [first, later] = [0, 0.25].map((now) => badgeOf(gauged(50, true), now));
    expect(first.bars.at(-1).colour).toBe(ELEMENT_COLOURS.burn);
    expect(later.icons[0].size).not.toBe(first.icons[0].size);
  });
});

describe('over a unit', () => {
  it('a brown-out is a yellow label', () => {
    expect(badgeOf(machine({ brownOut: true })).words).toEqual([
      { words: 'Brown-out', plate: COLOURS.yellow },
    ]);
  });

  it('a shield is part of the health bar, and other statuses are icons', () => {
    const { bars, icons } = badgeOf(machine({ shield: 50, statuses: ['stun', 'shield'] }));
    expect(bars.map(({ colour }) => colour)).toContain(COLOURS.shield);
    expect(icons.map(({ icon }) => icon)).toEqual([STATUS_ICONS.stun]);
  });

  it('a plain enemy has no bar until it is hurt', () => {
    expect(badgeOf(enemyFrame(2, 5, 3)).bars).toEqual([]);
    expect(badgeOf({ ...enemyFrame(2, 5, 3), health: 99 }).bars).not.toEqual([]);
  });
});

describe('damage numbers', () => {
  const victim = createFighter(enemyFrame(2, 5, 3), createPlateau('test', ROWS), 0);
  const numbersOf = (...blows) => {
    const [captions, numbers] = [new Captions(), []];
    for (const [amount, kind] of blows) captions.count(victim, amount, kind, 0);
    captions.draw({ text: (words, x) => numbers.push({ words, x }) }, 0.1, false);
    return numbers;
  };

  it('are summed, and shown once the sum is worth reading', () => {
    expect(numbersOf([2, 'kinetic'])).toEqual([]);
    expect(numbersOf([2, 'kinetic'], [2, 'kinetic'])).toMatchObject([{ words: '4' }]);
  });
});
