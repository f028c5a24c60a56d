/** Nothing flashes more than three times a second. */
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { enemyFrame, unitFrame } from './boards.ts';
import { flourish, FPS, hit, shot, watching } from './watching.ts';

const MOST = 3;
const UNITS = [unitFrame(1, 2, 3), enemyFrame(2, 6, 3)];

const isStar = ([kind]) => kind === 'flash';
const isAtMuzzle = (stroke) => isStar(stroke) && stroke[1].x < 4;
const isAtVictim = (stroke) => isStar(stroke) && stroke[1].x > 4;
const isBrightLine = ([kind, , , , , alpha]) => kind === 'streak' && alpha > 0.9;
const isDisc = ([kind, shape]) => kind === 'stamp' && shape === 'disc';

/** The most times that a level jumps up within any one second. */
function busiestSecond(levels) {
  const rises = levels.flatMap((level, frame) => (level > (levels[frame - 1] ?? 0) ? [frame] : []));
  return Math.max(
    0,
    ...rises.map((first) => rises.filter((rise) => rise >= first && rise < first + FPS).length),
  );
}

/** Its events come seven or eight times a real second. */
const storm = (events, options) =>
  watching((tick) => ({ units: UNITS, events: tick % (4 * options.speed) === 0 ? events : [] }), options);

describe.each([
  ['a muzzle', [shot(1, 2)], isAtMuzzle],
  ['a hit', [hit(1, 2, 30)], isAtVictim],
  ['a maul', [shot(1, 2, 'maul'), hit(1, 2, 30)], isAtVictim],
  ['a laser', [shot(1, 2, 'laser')], isBrightLine],
  ['lightning', [flourish('chain', 1, 2)], isBrightLine],
  ['an explosion', [flourish('blast', 1, 2)], isStar],
  ['a nova', [flourish('nova', 1, 2)], isDisc],
  [
    "an element's burst among hits",
    [{ type: 'burst', unit: 2, element: 'shock' }, hit(1, 2, 30)],
    isAtVictim,
  ],
])('%s', (_, events, isLit) => {
  const litIn = (strokes) => strokes.filter(isLit).length;

  it.each([1, 4])('flashes, within the limit, at speed %i', (speed) => {
    const flashes = busiestSecond(storm(events, { speed }).run(2.5, litIn));
    expect(flashes).toBeGreaterThan(0);
    expect(flashes).toBeLessThanOrEqual(MOST);
  });

  it('would pass the limit if the limiter were told that much time had gone by', () => {
    const { run, effects } = storm(events, { speed: 1 });
    const levels = run(2, (strokes) => {
      effects.realNow += 2;
      return litIn(strokes);
    });
    expect(busiestSecond(levels)).toBeGreaterThan(MOST);
  });

  it('does not flash under reduced motion', () => {
    expect(busiestSecond(storm(events, { speed: 1, isCalm: true }).run(1, litIn))).toBe(0);
  });
});

it.each([1, 4])('a model under heavy fire lights up within the limit, at speed %i', (speed) => {
  const { run, poseOf } = storm([hit(1, 2, 30), { type: 'burst', unit: 2, element: 'burn' }], { speed });
  const flashes = busiestSecond(run(2.5, () => poseOf(2).flash));
  expect(flashes).toBeGreaterThan(0);
  expect(flashes).toBeLessThanOrEqual(MOST);
});

describe('what repeats by itself', () => {
  const root = new URL('../../../renderer/', import.meta.url);
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' });
  const matchesIn = (ending, pattern) =>
    files
      .filter((file) => ending.test(file))
      .flatMap((file) =>
        [...readFileSync(new URL(file, root), 'utf8').matchAll(pattern)].map((match) => [file, match[1]]),
      );
  const tooFast = (rates) => rates.filter(([, perSecond]) => !(perSecond <= MOST));

  it('pulses within the limit in the scene', () => {
    const rates = matchesIn(/\.tsx?$/, /(?<!function )\bpulse\([^()]*, ([\d.]+)\)/g);
    expect(rates.length).toBeGreaterThan(3);
    expect(tooFast(rates)).toEqual([]);
  });

  it('waves within the limit in a shader', () => {
    const rates = matchesIn(/\.ts$/, /\b(?:sin|cos)\((?:seconds|time) \* ([\d.]+)/g);
    expect(rates.length).toBeGreaterThan(1);
    expect(tooFast(rates.map(([file, radians]) => [file, radians / (2 * Math.PI)]))).toEqual([]);
  });

  it('loops within the limit in a style sheet', () => {
    const tokens = readFileSync(new URL('styles/tokens.css', root), 'utf8');
    const valueOf = (whole, name) => new RegExp(`${name}: ([\\d.]+m?s);`).exec(tokens)?.[1] ?? whole;
    const rates = matchesIn(/\.css$/, /\banimation:([^;]+);/g).flatMap(([file, animations]) =>
      animations
        .replaceAll(/var\((--[\w-]+)\)/g, valueOf)
        .replaceAll(/\([^()]*\)/g, '')
        .split(',')
        .filter((animation) => /\s(infinite|\d+)(\s|$)/.test(animation))
        .flatMap((animation) => {
          const [, length, milli] = /([\d.]+)(m?)s\b/.exec(animation) ?? [];
          const cycle = (milli ? length / 1000 : length) * (animation.includes('alternate') ? 2 : 1);
          return length ? [[file, 1 / cycle]] : [];
        }),
    );
    expect(rates.length).toBeGreaterThan(1);
    expect(tooFast(rates)).toEqual([]);
  });
});
