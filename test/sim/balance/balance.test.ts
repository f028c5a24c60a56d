import { describe, expect, it } from 'vitest';
import { summarise } from '../../../sim/balance/rowResult.ts';
import { rowsOf } from '../../../sim/balance/tables.ts';
import { measureRun } from '../../../sim/balance/measureRun.ts';
import { gainsFrom } from '../../../sim/balance/refitGains.ts';
import { drawBriefing } from '../../../sim/expedition/briefing.ts';
import { ruleset, rulesetWith } from '../../support/ruleset.ts';

const RANDOM = { seed: '1', players: 1, difficulty: 'normal', length: 'short', bot: 'random' };

describe('a measured run', () => {
  it('tells what each seat ever fielded, and what it fielded last', () => {
    const [{ ever, last, credits }] = measureRun(ruleset, RANDOM, true).seats;
    expect(last.units.length).toBeGreaterThan(0);
    expect(ever.units).toEqual(expect.arrayContaining(last.units));
    expect(ever.doctrines).toHaveLength(1);
    expect(credits).toBeGreaterThanOrEqual(ruleset.expedition.lengths.short.rounds[1].income);
  });

  it('starts with the doctrine that it is given', () => {
    const { seats } = measureRun(ruleset, { ...RANDOM, doctrine: 'glass-lance', untilRound: 2 }, true);
    expect(seats[0].ever.doctrines).toEqual(['glass-lance']);
  });

  it.each([
    ['match', { onCommand: ({ seats }) => (seats[0].layers.cinder = -1) }, 'layers out of range'],
    ['battle', { onTick: ({ battle }) => battle && (battle.fields[0].forces[0].supply = -1) }, 'in debt'],
  ])('throws on a broken invariant of the %s, if it is asked to check', (_, sabotage, fault) => {
    const options = { ...RANDOM, untilRound: 2, ...sabotage };
    expect(() => measureRun(ruleset, options, true)).toThrow(fault);
    expect(() => measureRun(ruleset, options, false)).not.toThrow();
  });

  it('throws when a battle never leaves the screen', () => {
    const onTick = ({ fight }) => (fight.linger = 1);
    expect(() => measureRun(ruleset, { ...RANDOM, onTick }, false)).toThrow('stalled in battle');
  });
});

it('a foundry is not forced on a seed on which it sits out', () => {
  const { absentFoundry } = drawBriefing(ruleset, '1', 'full').briefing;
  expect(
    rowsOf(ruleset, 'foundries')
      .filter(({ skips }) => skips('1'))
      .map(({ name }) => name),
  ).toEqual([absentFoundry]);
});

it('a row counts its losses, its faults, and who took what and won', () => {
  const [{ id: unit }] = ruleset.units.all;
  const holding = (units) => ({ units, items: [], doctrines: [], cards: [] });
  const facts = {
    bestRank: 2,
    layers: 10,
    credits: 12,
    lured: 2,
    luresLeaked: 0,
    hasHalfLife: false,
    cleanWaves: [true, false],
  };
  const trial = (won, ever, last, more, seat) => ({
    score: Number(won),
    run: {
      won,
      round: won ? 14 : 9,
      coreOpened: false,
      bossSeconds: null,
      stunSeconds: 1,
      seats: [{ ...facts, ever: holding(ever), last: holding(last), ...seat }],
      ...more,
    },
  });
  const { score, losses, faults, census } = summarise(ruleset, 'row', [
    trial(
      true,
      [unit],
      [unit],
      { coreOpened: true, bossSeconds: 80 },
      { hasHalfLife: true, cleanWaves: [true, true, true] },
    ),
    trial(true, [unit], [], { bossSeconds: 50, stunSeconds: 4 }),
    trial(false, [unit], [unit]),
    trial(false, [], [], {}, { hasHalfLife: true, luresLeaked: 1 }),
    { score: 0, fault: 'seed 5: broken' },
  ]);
  expect({ score, losses, faults }).toEqual({ score: 0.4, losses: { 9: 2 }, faults: ['seed 5: broken'] });
  expect(census).toMatchObject({ runs: 4, core: 0.25, fastestBossSeconds: 50, longestStunSeconds: 4 });
  expect(census).toMatchObject({ lured: 8, luresLeaked: 1, halfLife: 0.5, cleanWaves: [1, 0.25, 1] });
  expect(census.uptake.units.at(-1)).toEqual({ id: unit, taken: 3, won: 2, kept: 1 });
  expect(census.uptake.units).toHaveLength(ruleset.units.all.length);
});

it('a refit is measured on recruits with a weapon of its sort: a strong one gains, and a feeble one loses', () => {
  const beam = ruleset.parts.get('repair-beam');
  const withAttack = (percent) => [
    { on: 'mend', to: 'other', do: [{ act: 'modify', stat: 'attack', percent }] },
  ];
  const rules = rulesetWith({
    parts: [
      { ...beam, id: 'strong', effects: withAttack(500) },
      { ...beam, id: 'feeble', effects: withAttack(-100) },
    ],
  });
  const [strong, feeble] = ['strong', 'feeble'].map((part) =>
    gainsFrom(rules, 'test', part, { heats: [], measuring: 1 }),
  );
  const total = (gains) => gains.reduce((sum, { gain }) => sum + gain, 0);
  expect(strong.map(({ recruit }) => recruit)).toContain('welder');
  expect(strong.map(({ recruit }) => recruit)).not.toContain('thistle');
  expect(total(strong)).toBeGreaterThan(0);
  expect(total(feeble)).toBeLessThan(0);
});
