import { describe, expect, it } from 'vitest';
import { DIFFICULTIES } from '../../../content/schema/terms.ts';
import { eastGatesOf } from '../../../sim/board/layout.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { isWardenRound } from '../../../sim/expedition/calendar.ts';
import { drawSites, mapOf, siteOf } from '../../../sim/expedition/route/sites.ts';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { canRehearse, rehearsalOf } from '../../../sim/expedition/queries/rehearsal.ts';
import { drawWave } from '../../../sim/expedition/waves.ts';
import { hashState } from '../../../sim/hash.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, open, table, tuning } from './table.ts';

/** Each round's wave, on a route that takes the first site each time. */
function runOf(seed, length = 'full') {
  const { match } = open({ seed, length });
  let gates = [];
  const waves = tuning.lengths[length].rounds.map((_, index) => {
    match.round = index + 1;
    const wave = drawWave(ruleset, match, gates);
    const drawn = { ...wave, round: match.round, site: siteOf(match) };
    gates = wave.openGates;
    if (isWardenRound(ruleset, match)) {
      match.sites = [...match.sites, drawSites(match)[0]];
      gates = [];
    }
    return drawn;
  });
  return { boss: match.briefing.boss, sites: match.sites, waves };
}

const runs = Array.from({ length: 25 }, (_, seed) => runOf(String(seed)));
const headsOf = (wave) => wave.groups.reduce((sum, group) => sum + group.count, 0);
/** A warden, a nest and a thief are added to what is drawn, and sized to the round. */
const drawnGroupsOf = (wave) => wave.groups.filter(({ scale }) => scale === undefined);
const enemiesOf = (wave) => drawnGroupsOf(wave).map((group) => ruleset.enemies.get(group.enemy));

describe('waves', () => {
  it('grow from about 6 enemies to about 45', () => {
    const mean = (round) => runs.reduce((sum, run) => sum + headsOf(run.waves[round - 1]), 0) / runs.length;
    expect(Math.abs(mean(1) - 6)).toBeLessThan(1);
    expect(Math.abs(mean(13) - 45)).toBeLessThan(4);
  });

  it('are of their site’s families, each of which is met, and hold no enemy before its round', () => {
    for (const { sites, waves } of runs) {
      for (const site of sites) {
        const met = waves.filter((wave) => wave.site === site).flatMap(enemiesOf);
        expect(new Set(met.map(({ family }) => family))).toEqual(new Set(site.families));
      }
      waves.forEach((wave, index) =>
        expect(enemiesOf(wave).filter(({ fromRound }) => fromRound > index + 1)).toEqual([]),
      );
    }
  });

  it('come through the open gates, which change from round to round until all are open', () => {
    for (const { waves } of runs) {
      waves.forEach((wave, index) => {
        const { openGates, site, boss } = wave;
        const layout = homeLayoutOf(mapOf(ruleset, site), 0);
        const usable = boss === null ? layout.gates : eastGatesOf(layout);
        expect(new Set(drawnGroupsOf(wave).map(({ gate }) => gate))).toEqual(new Set(openGates));
        expect(Math.max(...openGates)).toBeLessThan(usable.length);
        if (openGates.length < usable.length && waves[index - 1]?.site === site)
          expect(openGates).not.toEqual(waves[index - 1].openGates);
      });
    }
  });

  it('bring the site’s warden in the last round of each act but the last', () => {
    for (const { sites, waves } of runs) {
      const wardens = waves.flatMap(({ round, groups }) =>
        groups.filter(({ role }) => role === 'warden').map(({ enemy }) => [round, enemy]),
      );
      const ends = tuning.lengths.full.acts.slice(0, -1);
      expect(wardens).toEqual(ends.map((round, act) => [round, sites[act].warden]));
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
    const game = table({ round: 6 });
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
