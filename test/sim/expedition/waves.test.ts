import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../content/schema/terms.ts';
import { drawBriefing } from '../../../sim/expedition/briefing.ts';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { canRehearse, rehearsalOf } from '../../../sim/expedition/queries/rehearsal.ts';
import { drawWave } from '../../../sim/expedition/waves.ts';
import { hashState } from '../../../sim/hash.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, table, tuning } from './table.ts';

function runOf(seed, length = 'full') {
  const setting = { seed, length, ...drawBriefing(ruleset, seed) };
  let gates = [];
  const waves = tuning.lengths[length].rounds.map((_, index) => {
    const wave = drawWave(ruleset, { ...setting, round: index + 1 }, gates);
    gates = wave.openGates;
    return wave;
  });
  return { ...setting.briefing, waves };
}

const runs = Array.from({ length: 25 }, (_, seed) => runOf(String(seed)));
const headsOf = (wave) => wave.groups.reduce((sum, group) => sum + group.count, 0);
const enemiesOf = (wave) => wave.groups.map((group) => ruleset.enemies.get(group.enemy));

describe('waves', () => {
  it('grow from about 6 enemies to about 45', () => {
    const mean = (round) => runs.reduce((sum, run) => sum + headsOf(run.waves[round - 1]), 0) / runs.length;
    expect(Math.abs(mean(1) - 6)).toBeLessThan(1);
    expect(Math.abs(mean(13) - 45)).toBeLessThan(4);
  });

  it('are of the featured families, each of which is met, and hold no enemy before its round', () => {
    for (const { families, waves } of runs) {
      expect(new Set(waves.flatMap(enemiesOf).map(({ family }) => family))).toEqual(new Set(families));
      waves.forEach((wave, index) =>
        expect(enemiesOf(wave).filter(({ fromRound }) => fromRound > index + 1)).toEqual([]),
      );
    }
  });

  it('come through the open gates, which change from round to round until all are open', () => {
    for (const { waves } of runs) {
      waves.forEach(({ groups, openGates }, index) => {
        expect(new Set(groups.map(({ gate }) => gate))).toEqual(new Set(openGates));
        if (openGates.length < 3) expect(openGates).not.toEqual(waves[index - 1]?.openGates);
      });
    }
  });

  it('bring elites later on, and an escort close behind its leader', () => {
    for (const { waves } of runs)
      expect([0, 11].map((index) => enemiesOf(waves[index]).some(({ elite }) => elite))).toEqual([
        false,
        true,
      ]);
    const led = runs
      .flatMap((run) => run.waves)
      .flatMap(({ groups }) =>
        groups.map((group, index) => [group, ruleset.enemies.get(group.enemy).escort, groups[index + 1]]),
      )
      .filter(([, escort]) => escort);
    expect(led.length).toBeGreaterThan(0);
    for (const [{ gate, second }, escort, next] of led)
      expect(next).toMatchObject({ ...escort, gate, second: second + 1 });
  });

  it('end with the briefed boss: in round 14, or in round 9 of a short run', () => {
    for (const [length, rounds] of [
      ['full', 14],
      ['short', 9],
    ]) {
      const { waves, boss } = runOf('amber', length);
      expect(waves.map((wave) => wave.boss)).toEqual([...Array(rounds - 1).fill(null), boss]);
    }
  });

  it('grow with the round and the difficulty, as the pen’s card shows', () => {
    const health = (options) =>
      cardOf(table(options).match, { kind: 'penned', enemy: grunt }).stats.health.value;
    const rising = (values) => values.every((value, index) => index === 0 || value > values[index - 1]);
    expect(rising([1, 4, 8, 13].map((round) => health({ round })))).toBe(true);
    expect(rising(DIFFICULTIES.map((difficulty) => health({ round: 8, difficulty })))).toBe(true);
  });

  it('spawn as the prep showed', () => {
    const game = table({ round: 8 });
    const { wave } = game.view().seats[0];
    game.readyAll();
    const { spawns } = game.match.battle.fields[0];
    expect(spawns).toHaveLength(headsOf(wave));
    for (const { enemy, gate, second } of wave.groups)
      expect(
        spawns.some(
          (spawn) => spawn.kit.look.id === enemy && spawn.gate === gate && spawn.tick === second * 30,
        ),
      ).toBe(true);
  });
});

describe('a rehearsal', () => {
  it('is for a lone human on easy or normal', () => {
    expect(
      DIFFICULTIES.map((difficulty) => canRehearse(ruleset, table({ difficulty, seats: 'hb' }).view())),
    ).toEqual([true, true, false, false]);
    expect(canRehearse(ruleset, table({ seats: 'hh' }).view())).toBe(false);
  });

  it('is the coming battle on another seed, and leaves the match alone', () => {
    const game = table({ round: 5, seats: 'hb' });
    game.arm();
    const before = hashState(game.match);
    const [first, second] = [0, 1].map((take) => rehearsalOf(ruleset, game.view(), 0, take));
    expect(hashState(game.match)).toBe(before);
    expect(first.seed).not.toBe(second.seed);
    expect(first.fields).toHaveLength(1);
    game.readyAll();
    expect(first.fields[0].spawns).toEqual(game.match.battle.fields[0].spawns.toReversed());
  });
});
