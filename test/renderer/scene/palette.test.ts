import { Color } from 'three';
import { afterEach, expect, it } from 'vitest';
import { COLOURS, wearPalette } from '../../../renderer/scene/paint/palette.ts';

afterEach(() => wearPalette('standard'));

/** Roughly what is left of a colour without red or green cones: the share of red in its one yellow, and its blue. */
const RED_SHARES = { protanopia: 0.11, deuteranopia: 0.29 };

function seenWith(redShare, colour) {
  const { r, g, b } = new Color(colour);
  const yellow = r * redShare + g * (1 - redShare);
  return new Color(yellow, yellow, b).convertLinearToSRGB();
}

it.each(Object.entries(RED_SHARES))(
  'the colour-blind palette keeps friend, foe and danger apart with %s',
  (_, redShare) => {
    wearPalette('colour-blind');
    for (const pair of [
      ['friend', 'foe'],
      ['friend', 'danger'],
      ['foe', 'danger'],
      ['mint', 'foe'],
      ['mint', 'danger'],
    ]) {
      const [a, b] = pair.map((name) => seenWith(redShare, COLOURS[name]));
      expect(Math.hypot(a.r - b.r, a.b - b.b), pair.join()).toBeGreaterThan(0.4);
    }
  },
);
