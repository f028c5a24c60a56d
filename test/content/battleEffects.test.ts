/** Every effect, skill and weapon in the content is seen at work in a real battle. */
import { describe, expect, it } from 'vitest';
import { content } from '../../content/index.ts';
import { recruitKit } from '../../sim/blueprint/catalogue.ts';
import { finalStats } from '../../sim/blueprint/stats.ts';
import { effectsIn } from '../../sim/checks/walk.ts';
import { exhibits, garrison, partsOf, promisesOf } from './exhibits.ts';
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

  const passive = content.items.all.filter(({ id }) => {
    const { effects, runEffects } = content.parts.get(id);
    return effects.length + runEffects.length === 0;
  });

  it.each(passive)("the item $id changes its wearer's stats", ({ id }) => {
    const statsOf = (kit) => JSON.stringify(finalStats(kit, kit.modifiers));
    const changed = content.units.all.filter(
      (unit) => statsOf(recruitKit(unit.id, 1, [{ part: id, level: 1 }])) !== statsOf(recruitKit(unit.id, 1)),
    );
    expect(changed.length).toBeGreaterThan(content.units.all.length / 4);
  });
});

describe('an art', () => {
  /** Where everyone ends up if the art is cast at the front post at that second. */
  function aftermath(art, second) {
    const spec = specOf(garrison(1), FORMATIONS.scattered, { ...WAVES.slaughter, seconds: second + 6 });
    spec.fields[0].forces[0].arts = [art];
    const fight = begin(spec).seconds(second);
    const cast = ({ id }) =>
      fight.order({ type: 'orderArt', art: art.id, unit: id, at: { x: 8, z: 3 } }) === null;
    expect(fight.field.teams[0].units.some(cast)).toBe(true);
    fight.finish();
    return JSON.stringify([fight.frame().units, fight.events('hit')]);
  }

  it.each(content.arts.all)('$id changes a battle with each of its steps', (art) => {
    const matters = (step) => {
      const without = { ...art, steps: art.steps.filter((other) => other !== step) };
      return [2, 5, 9].some((second) => aftermath(art, second) !== aftermath(without, second));
    };
    expect(art.steps.filter((step) => !matters(step))).toEqual([]);
  });
});

describe('the Rust', () => {
  it.each(content.enemies.all)('$id does all that it says', (enemy) => {
    const enemies = `${enemy.id} flitter hound ${enemy.id} watcher skimmer`;
    const waves = [0, 300, 2000].map((health) => ({ seconds: 30, gap: 0.5, health, attack: 0, enemies }));
    expect(neverUsed(enemyPromises(enemy), garrison(1), waves)).toEqual([]);
  });

  it.each(content.bosses.all)('$id goes through its phases, does all that it says and falls', (boss) => {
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

it('no effect, skill or weapon is left without an exhibit', () => {
  const shown = new Set([
    ...exhibits.flatMap((exhibit) => exhibit.inBattle),
    ...[...content.enemies.all, ...content.bosses.all].flatMap(enemyPromises),
  ]);
  const tools = content.parts.all
    .filter(({ kind }) => kind === 'skill' || kind === 'weapon')
    .map(({ id }) => id);
  expect(
    [...effectsIn(content).map(([effect]) => effect), ...tools].filter((each) => !shown.has(each)),
  ).toEqual([]);
});
