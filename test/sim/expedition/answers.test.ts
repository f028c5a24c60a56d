import { describe, expect, it } from 'vitest';
import { enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { answeringParts, canHurt, canShoot } from '../../../sim/expedition/queries/answers.ts';
import { ruleset } from '../../support/ruleset.ts';
import { arena, unit } from '../battle/arena.ts';

const recruit = (id, ...items) =>
  recruitKit(
    ruleset,
    id,
    1,
    items.map((part) => ({ part, level: 1 })),
  );
const [flitter, hound, pavise] = ['flitter', 'hound', 'pavise'].map((id) => enemyKit(ruleset, id));

it('a machine answers with its own parts and its items, each named once', () => {
  expect(answeringParts(ruleset, recruit('ingot'), 'armour')).toEqual([]);
  expect(answeringParts(ruleset, recruit('thistle', 'tungsten-tips', 'radar-mast'), 'armour')).toEqual([
    'tungsten-tips',
  ]);
  expect(answeringParts(ruleset, recruit('ingot', 'radar-mast'), 'stealth')).toEqual(['radar-mast']);
});

describe('whether a machine can hurt an enemy', () => {
  it.each([
    ['a blade, with a skill that only shields', 'ingot', false],
    ['a blade, with a blast round itself', 'stoker', true],
    ['a blade, with a blast that keeps to the ground', 'anchor', false],
    ['a shell, with a skill that needs its target', 'sleet', false],
    ['a repair beam, with a skill that drains a foe', 'sexton', true],
  ])('in the air: %s', (_, id, hurts) => {
    expect([canShoot(recruit(id), flitter), canHurt(recruit(id), flitter)]).toEqual([false, hurts]);
  });

  it('is false of a machine that only repairs', () => {
    expect(canHurt(recruit('thaw'), hound)).toBe(false);
  });

  it.each([
    [{ weapon: { attack: 30 } }, false],
    [{ weapon: { attack: 60 } }, true],
    [{ weapon: { attack: 30, type: 'energy' } }, true],
    [{ weapon: { attack: 30, shred: 3 } }, true],
    [{ weapon: { attack: 30 }, pierce: 60 }, true],
    [{ weapon: { attack: 30 }, modifiers: [{ stat: 'attack', percent: 100 }] }, true],
  ])('under plate, is whether a battle sees more than the minimum from %j', (build, hurts) => {
    const gun = unit({ ...build, health: 9999, block: 1 });
    const fight = arena(['B.1....G'], { machines: { 1: gun }, enemies: [pavise] }).seconds(10);
    const hits = fight.events('hit').filter(({ to }) => to === fight.enemy().id);
    expect(hits.some(({ amount }) => amount > 3)).toBe(hurts);
    expect(canHurt(gun, pavise)).toBe(hurts);
  });
});
