/** Every effect, skill and weapon in the content is seen at work in a real battle. */
import { describe, expect, it } from 'vitest';
import { createBattle } from '../../sim/battle/create.ts';
import { recruitKit } from '../../sim/blueprint/catalogue.ts';
import { finalStats } from '../../sim/blueprint/stats.ts';
import { effectsIn } from '../../sim/checks/walk.ts';
import { twistedKit } from '../../sim/expedition/twists/rust.ts';
import { watch } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';
import { exhibits, garrison, partsOf, promisesOf, teamExhibits } from './exhibits.ts';
import { FORMATIONS, WAVES, begin, neverUsed, specOf, usedIn } from './stages.ts';

const enemyPromises = (enemy) => promisesOf([enemy, ...partsOf(enemy), ...(enemy.phases ?? [])]).inBattle;

describe('on the side of the player', () => {
  const fighting = exhibits.filter((exhibit) => exhibit.inBattle.length > 0);

  it.each(fighting)('$name does all that it says', (exhibit) => {
    const needsMoreMembers = (promise) =>
      promise.if?.some(({ is, count }) => is === 'members' && count > exhibit.units.length);
    const promised = exhibit.inBattle.filter((promise) => !needsMoreMembers(promise));
    expect(neverUsed(promised, exhibit, Object.values(WAVES))).toEqual([]);
  });

  const passive = ruleset.items.all.filter(({ id }) => {
    const { effects, runEffects } = ruleset.parts.get(id);
    return effects.length + runEffects.length === 0;
  });

  it.each(passive)("the item $id changes its wearer's stats", ({ id }) => {
    const statsOf = (kit) => JSON.stringify(finalStats(ruleset, kit, kit.modifiers));
    const changed = ruleset.units.all.filter(
      (unit) =>
        statsOf(recruitKit(ruleset, unit.id, 1, [{ part: id, level: 1 }])) !==
        statsOf(recruitKit(ruleset, unit.id, 1)),
    );
    expect(changed.length).toBeGreaterThan(ruleset.units.all.length / 4);
  });
});

describe('an art', () => {
  const wave = {
    gap: 1,
    health: 400,
    attack: 300,
    enemies: 'alpha hound plodder hound plodder watcher hound hound',
  };

  /** What is seen after the art is cast at a tile at that second. */
  function aftermath(art, second, at) {
    const spec = specOf(garrison(1), FORMATIONS.scattered, { ...wave, seconds: second + 4 });
    spec.fields[0].forces[0].arts = [art];
    const fight = begin(spec).seconds(second);
    const cast = ({ id }) => fight.order({ type: 'orderArt', art: art.id, unit: id, at }) === null;
    if (!fight.field.teams[0].units.some(cast)) return null;
    return JSON.stringify([
      fight.seconds(0.5).frame().units,
      fight.seconds(1.5).frame().units,
      fight.finish().frame().units,
    ]);
  }

  const actionsIn = (steps) =>
    steps.flatMap((step) => step.do.flatMap((action) => [action, ...actionsIn(action.steps ?? [])]));
  const without = (action, steps) =>
    steps.map((step) => ({
      ...step,
      do: step.do
        .filter((other) => other !== action)
        .map((other) => (other.steps ? { ...other, steps: without(action, other.steps) } : other)),
    }));

  it.each(ruleset.arts.all)('$id changes a battle with each of its actions', (art) => {
    const casts = [3, 6, 10].flatMap((second) => [8, 7].map((x) => [second, { x, z: 3 }]));
    const matters = (action) => {
      const lesser = { ...art, steps: without(action, art.steps) };
      return casts.some((cast) => aftermath(art, ...cast) !== aftermath(lesser, ...cast));
    };
    expect(actionsIn(art.steps).filter((action) => !matters(action))).toEqual([]);
  });
});

describe('the Rust', () => {
  it.each(ruleset.enemies.all)('$id does all that it says', (enemy) => {
    const enemies = `${enemy.id} flitter hound ${enemy.id} watcher skimmer`;
    const waves = [0, 300, 2000].map((health) => ({ seconds: 30, gap: 0.5, health, attack: 0, enemies }));
    const atHome = ruleset.terrain.all
      .filter(({ biome }) => biome === ruleset.wardens.find(enemy.id)?.biome)
      .map((terrain) => ({ ...waves[1], terrain }));
    const byTheBeacon = { ...waves[1], start: { x: 5, z: 3 } };
    expect(neverUsed(enemyPromises(enemy), garrison(1), [...waves, ...atHome, byTheBeacon])).toEqual([]);
  });

  const rustTwists = ruleset.twists.all.filter((twist) => promisesOf(twist.rust).inBattle.length > 0);

  it.each(rustTwists)('does all that the twist $id gives it', (twist) => {
    const wave = {
      seconds: 30,
      gap: 0.5,
      health: 300,
      attack: 0,
      enemies: 'scarab plodder hound hound flitter',
    };
    const spec = specOf(garrison(2), FORMATIONS.scattered, wave);
    for (const spawn of spec.fields[0].spawns)
      spawn.kit = twistedKit(ruleset, { seed: 'stage', step: 1, twists: [twist.id] }, spawn.kit.look.id);
    const used = usedIn(begin(spec).finish());
    expect(promisesOf(twist.rust).inBattle.filter((promise) => !used.has(promise))).toEqual([]);
  });

  it.each(ruleset.bosses.all)('$id goes through its phases, does all that it says and falls', (boss) => {
    const toll = { act: 'damage', type: 'true', amount: 10_000 };
    const weather = { on: 'every', seconds: 1, to: { who: 'foes', where: [{ is: 'boss' }] }, do: [toll] };
    const wave = { seconds: 150, gap: 0, health: 0, attack: 100, enemies: boss.id, weather };
    const assault = { bossHealth: 110 * toll.amount, life: 999 };
    const fight = begin({ ...specOf(garrison(2), FORMATIONS.scattered, wave), assault }).finish();
    const used = usedIn(fight);

    expect(fight.events('phase')).toHaveLength(boss.phases.length);
    expect(enemyPromises(boss).filter((promise) => !used.has(promise))).toEqual([]);
    expect(fight.outcome().assault.won).toBe(true);
  });
});

describe('terrain', () => {
  const actionsOf = ({ effects }) => effects.flatMap((effect) => effect.do);
  const without = (action, { effects }) =>
    effects
      .map((effect) => ({ ...effect, do: effect.do.filter((other) => other !== action) }))
      .filter((effect) => effect.do.length > 0);

  /** What is seen on ground that is all of that terrain, if it has these effects. */
  function aftermath(terrain, effects) {
    const wave = { seconds: 10, gap: 1, health: 400, attack: 0, enemies: 'plodder hound', terrain };
    const rules = { ...ruleset, terrain: { all: [{ ...terrain, effects }] } };
    const fight = watch(createBattle(rules, specOf(garrison(1), FORMATIONS.scattered, wave))).finish();
    const units = fight.field.teams.flatMap((team) => team.units);
    return JSON.stringify(
      units.map(({ health, stats, statuses, gauges }) => [health, stats, statuses, gauges]),
    );
  }

  it.each(ruleset.terrain.all)('$id changes a battle with each of its actions', (terrain) => {
    const whole = aftermath(terrain, terrain.effects);
    expect(aftermath(terrain, [...terrain.effects])).toBe(whole);
    expect(
      actionsOf(terrain).filter((action) => aftermath(terrain, without(action, terrain)) === whole),
    ).toEqual([]);
  });
});

it('no effect, skill or weapon is left without an exhibit', () => {
  const shown = new Set([
    ...[...exhibits, ...teamExhibits].flatMap((exhibit) => exhibit.inBattle),
    ...[...ruleset.enemies.all, ...ruleset.bosses.all].flatMap(enemyPromises),
    ...ruleset.terrain.all.flatMap(({ effects }) => effects),
    ...ruleset.twists.all.flatMap(({ rust }) => promisesOf(rust).inBattle),
  ]);
  const tools = ruleset.parts.all
    .filter(({ kind }) => kind === 'skill' || kind === 'weapon')
    .map(({ id }) => id);
  expect(
    [...effectsIn(ruleset).map(([effect]) => effect), ...tools].filter((each) => !shown.has(each)),
  ).toEqual([]);
});
