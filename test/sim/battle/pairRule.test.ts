import { describe, expect, test } from 'vitest';
import { pairRuleSchema } from '../../../content/schema/pairRule.ts';
import { createBattle } from '../../../sim/battle/create.ts';
import { FrameDecoder } from '../../../sim/protocol/frameCodec.ts';
import { FrameEncoder } from '../../../sim/protocol/frameEncoder.ts';
import { ruleset } from '../../support/ruleset.ts';
import { fieldSpec, foe, lost, statusesOf, unit, watch } from './arena.ts';

const ROWS = ['B1.G....G.2B', '.3........4.'];
const zones = [
  { seat: 0, from: 1, to: 5, mirrored: false },
  { seat: 1, from: 6, to: 10, mirrored: true },
];
const gunner = (attack = 10, traits = {}) => unit({ weapon: { attack }, ...traits });
const ward = { to: 'self', do: [{ act: 'modify', stat: 'vulnerability', flat: -50 }] };

/** Machines 1 and 3 are of the west half, 2 and 4 of the east. Each reaches only the boss of its own half. */
function pairFight(rule, kits, { others = [], arts } = {}) {
  const machines = Object.fromEntries(
    Object.entries(kits).map(([symbol, kit]) => [symbol, { kit, seat: (Number(symbol) + 1) % 2 }]),
  );
  const boss = foe({ kind: 'boss', speed: 0, weapon: { attack: 100, max: 1 } });
  const bosses = [0, 1].map((half) => ({ kit: boss, gate: half, beacon: half, seat: half }));
  const field = fieldSpec(ROWS, { machines, zones, arts, enemies: [...bosses, ...others] });
  const fields = [{ ...field, pairRule: pairRuleSchema.parse(rule) }];
  return watch(
    createBattle(ruleset, { seed: 'pair', limit: 9000, assault: { bossHealth: 10_000, life: 50 }, fields }),
  );
}

const statusesSeen = (fight) =>
  fight.events('pairRule', { unit: fight.enemy().id }).map(({ status }) => status);
const wardsOf = (fight) => [0, 1].map((index) => fight.enemy(index).stats.vulnerability);

describe('a pair rule that lasts unless both halves act', () => {
  const keepHitting = { kind: 'unless', task: { do: 'keepHitting', count: 2, seconds: 2 }, penalty: ward };

  test('holds while one half hits with too few machines, however hard the other hits', () => {
    const fight = pairFight(keepHitting, { 1: gunner(200), 3: gunner(200), 2: gunner() }).seconds(5);
    expect(fight.frame().pair).toMatchObject({ status: 'holds', west: 100, east: 50 });
    expect(wardsOf(fight)).toEqual([-50, -50]);
  });

  test('is beaten while both hit, and holds again when one stops', () => {
    const tiring = unit({ weapon: { ammunition: 3 } });
    const fight = pairFight(keepHitting, { 1: gunner(), 3: gunner(), 2: gunner(), 4: tiring }).seconds(3);
    expect(wardsOf(fight)).toEqual([0, 0]);
    expect(wardsOf(fight.seconds(4))).toEqual([-50, -50]);
    expect(statusesSeen(fight)).toEqual(['holds', 'beaten', 'holds']);
  });

  test.each([
    [29, true],
    [30, false],
  ])('with %d damage against 100, the bosses mend: %s', (attack, mends) => {
    const penalty = { to: 'self', do: [{ act: 'repair', amount: 20 }] };
    const rule = { kind: 'unless', task: { do: 'keepUp', percent: 30 }, everySeconds: 2, penalty };
    const fight = pairFight(rule, { 1: gunner(100), 2: gunner(attack) }).seconds(5);
    expect(fight.events('repair')).toHaveLength(mends ? 4 : 0);
  });
});

describe('a pair rule that comes and goes', () => {
  test('holds after its rest until each half has its kills, and counts none from the rest', () => {
    const rule = { kind: 'until', restSeconds: 3, task: { do: 'kill', count: 1 }, penalty: ward };
    const prey = (x, second) => ({ kit: foe({ health: 1, speed: 0 }), tile: { x, z: 0 }, second });
    const others = [prey(9, 0), prey(2, 4), prey(9, 7)];
    const weakestFirst = gunner(10, { targeting: 'weakest' });
    const fight = pairFight(rule, { 1: weakestFirst, 2: weakestFirst }, { others });
    expect(fight.seconds(2).frame().pair).toMatchObject({ status: 'waiting', seconds: 1, east: 0 });
    expect(fight.seconds(4.5).frame().pair).toMatchObject({ status: 'holds', west: 100, east: 0 });
    expect(wardsOf(fight)).toEqual([-50, -50]);
    expect(wardsOf(fight.seconds(3))).toEqual([0, 0]);
    expect(statusesSeen(fight.seconds(3))).toEqual(['holds', 'beaten', 'holds']);
  });

  test('marks the halves in turn, and only the other half frees the marked one', () => {
    const penalty = {
      to: { who: 'foes', where: [{ is: 'marked' }] },
      do: [{ act: 'status', status: 'silence' }],
    };
    // 2% of a half's share of the bar is 100.
    const rule = { kind: 'mark', restSeconds: 1, task: { do: 'damage', percent: 2 }, penalty };
    const fight = pairFight(rule, { 1: gunner(500), 2: gunner(25) }).seconds(3);
    const silenced = () => [1, 2].map((symbol) => statusesOf(fight.machine(symbol)).includes('silence'));
    expect([fight.frame().pair.markedSeat, silenced()]).toEqual([0, [true, false]]);
    fight.until(() => fight.frame().pair.markedSeat === 1).ticks(2);
    expect(fight.events('hit', { from: fight.machine(2).id }).length).toBeGreaterThanOrEqual(4);
    expect(silenced()).toEqual([false, true]);
  });

  describe('with a deadline', () => {
    const penalty = { to: { who: 'foes' }, do: [{ act: 'damage', amount: 7, type: 'true' }] };
    const rule = { kind: 'deadline', restSeconds: 1, seconds: 4, task: { do: 'cast', count: 1 }, penalty };
    const steps = [{ to: { who: 'foes' }, do: [{ act: 'damage', amount: 1, type: 'true' }] }];
    const caster = gunner(10, { recharge: 50, skill: { steps } });
    const art = { id: 'test-art', points: 0, radius: 1, range: { shape: 'ring', min: 0, max: 3 }, steps };

    test('each boss strikes once if a half has not cast', () => {
      const fight = pairFight(rule, { 1: caster, 2: unit() }).seconds(4.5);
      expect(fight.frame().pair).toMatchObject({ west: 100, east: 0, seconds: 1 });
      expect(fight.seconds(1).frame().pair).toMatchObject({ west: 100, east: 0, status: 'missed' });
      expect([statusesSeen(fight), lost(fight.machine(1))]).toEqual([['holds', 'missed'], 14]);
    });

    test('an art does for a skill', () => {
      const fight = pairFight(rule, { 1: caster, 2: unit() }, { arts: [art] }).seconds(4.5);
      const { id, tile } = fight.machine(2);
      expect(fight.order({ type: 'orderArt', unit: id, art: art.id, at: tile }, 1)).toBeNull();
      expect([statusesSeen(fight.seconds(0.8)), lost(fight.machine(1))]).toEqual([['holds', 'beaten'], 0]);
    });
  });
});

test('a pair rule crosses the wire, and is gone from the key frame of a field with none', () => {
  const rule = { kind: 'until', restSeconds: 1, task: { do: 'damage', percent: 2 }, penalty: ward };
  const fight = pairFight(rule, { 1: gunner(), 2: gunner() });
  const [encoder, decoder] = [new FrameEncoder(), new FrameDecoder()];
  for (let second = 0; second < 4; second++) {
    const frame = fight.seconds(1).frame();
    expect(decoder.decode(encoder.encode(fight.battle, 0, [])).pair).toEqual(frame.pair);
  }
  delete fight.battle.fields[0].pair;
  expect(decoder.decode(new FrameEncoder().encode(fight.battle, 0, [])).pair).toBeUndefined();
});
