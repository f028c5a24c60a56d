import { describe, expect, test } from 'vitest';
import { captionOf, isNews } from '../../../renderer/director/caption.ts';
import { direct, framingOf } from '../../../renderer/director/director.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { bossKit, enemyKit, recruitKit, summonKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';

const recruitOf = (foundry) => ruleset.units.all.find((unit) => unit.foundry === foundry).id;
const alpha = ruleset.enemies.all.find(({ escort, family }) => escort && family === 'hounds');
const hound = alpha.escort.enemy;
const [MACHINE, HOUND] = [nameOf('unit', recruitOf('cinder')), nameOf('enemy', hound)];

const body = (id, look, traits) => ({
  id,
  look,
  side: 1 - (id % 2),
  seat: 0,
  x: 5120,
  z: 3072,
  health: 1000 - id,
  statuses: [],
  plotting: false,
  wreck: null,
  ...traits,
});
const machine = (id, traits, foundry = 'cinder') =>
  body(id, recruitKit(ruleset, recruitOf(foundry), 1).look, traits);
const enemy = (id, traits, kind = hound) => body(id, enemyKit(ruleset, kind).look, traits);
const evens = (count) => Array.from({ length: count }, (_, index) => 2 * index + 2);

/** Feeds the director scripted frames, ten a second. */
function script(units, { beacons = [{ x: 0, z: 3 }], ...rest } = {}) {
  let tick = 0;
  const show = {
    units,
    direction: null,
    /** `blows` are [from, to] pairs, struck in every frame. Returns the focus's captions, without repeats. */
    play(seconds, blows = [], events = []) {
      const captions = new Set();
      for (let left = Math.round(seconds * 10); left > 0; left--) {
        tick += 3;
        const hits = blows.map(([from, to]) => ({ type: 'hit', cause: 'attack', tick, from, to }));
        const frame = {
          tick,
          units: show.units,
          forces: [{ seat: 0 }],
          waiting: 0,
          assault: null,
          events: [...hits, ...events],
          ...rest,
        };
        show.direction = direct(show.direction, frame, beacons);
        captions.add(captionOf({ ...show.direction, highlight: null }));
      }
      return [...captions];
    },
    kill(...ids) {
      show.units = show.units.filter(({ id }) => !ids.includes(id));
      return show;
    },
    killFollowed: () => show.kill(show.direction.focus.followed),
    change(ids, traits) {
      show.units = show.units.map((unit) => (ids.includes(unit.id) ? { ...unit, ...traits } : unit));
      return show;
    },
  };
  return show;
}

describe('combat', () => {
  test('a duel stays one focus, with its sides fixed, while the two trade blows', () => {
    const show = script([machine(1), enemy(2)]);
    const duel = `Duel: ${MACHINE} against ${HOUND}`;
    expect([show.play(1, [[2, 1]]), show.play(1, [[1, 2]]), show.play(2)]).toEqual([[duel], [duel], [duel]]);
    expect(show.direction.focus.lockedAt).toBe(3);
    expect(show.play(5).at(-1)).toBeNull();
  });

  test('a duel that another joins drops its word, and takes the next after 2.5 s', () => {
    const show = script([machine(1), enemy(2), enemy(4)]);
    show.play(1, [[1, 2]]);
    expect(show.play(3, [[1, 4]])).toEqual([
      `${MACHINE} against 2 Hounds`,
      `Clash: ${MACHINE} against 2 Hounds`,
    ]);
  });

  test('holds its word for 2.5 s as the counts dip, outlives the followed unit, and stays a group down to one', () => {
    const show = script([machine(1), machine(3), ...evens(6).map((id) => enemy(id))]);
    const blows = evens(6).flatMap((id) => [
      [1, id],
      [3, id],
    ]);
    expect(show.play(1, blows)).toEqual(['Battle: 2 Cinder against 6 Hounds']);
    expect(show.killFollowed().kill(4, 6, 8, 10, 12).play(2.5, blows)).toEqual([
      'Battle: one of the Cinder against one of the Hounds',
    ]);
    expect(show.play(3, blows)).toEqual(['Clash: one of the Cinder against one of the Hounds']);
    expect(show.direction.focus).toMatchObject({ lockedAt: 3, followed: 2 });
  });

  test('counts a side that is wiped out as 0, and the other keeps its count', () => {
    const show = script([machine(1), machine(3, {}, 'volt'), enemy(2), enemy(4)]);
    show.play(1, [
      [1, 2],
      [3, 2],
      [3, 4],
    ]);
    expect(show.kill(2, 4).play(2)).toEqual(['Clash: 2 defenders against 0 Hounds']);
  });
});

describe('a front', () => {
  const stranger = { seat: 2 };

  test('has no caption without the director, and nor has a duel', () => {
    const front = script([machine(1), machine(3), ...evens(4).map((id) => enemy(id, stranger))]);
    const duel = script([machine(1), enemy(2)]);
    for (const show of [front, duel]) show.play(1, [[1, 2]]);
    expect([front, duel].map(({ direction }) => isNews({ ...direction, highlight: null }))).toEqual([
      false,
      false,
    ]);
    expect(isNews({ ...front.direction, highlight: { kind: 'bossEnters' } })).toBe(true);
  });

  test('counts no summons among the defenders', () => {
    const summon = body(3, summonKit(ruleset, ruleset.summons.all[0].id, 1).look, {});
    const show = script([machine(1), summon, ...evens(4).map((id) => enemy(id, stranger))]);
    expect(show.play(1, [[1, 2]])).toEqual(['At the front: 1 defender against 4 Rust']);
  });

  test('takes in everyone of both sides, fighting or not, and is the same front at the beacon', () => {
    const show = script([machine(1), machine(3), ...evens(4).map((id) => enemy(id, stranger))]);
    expect(show.play(1, [[1, 2]])).toEqual(['At the front: 2 defenders against 4 Rust']);
    show.units = [...show.units, enemy(10, stranger)];
    expect(show.killFollowed().change(evens(5), { x: 0 }).play(3)).toEqual([
      'At the front: 1 defender against 5 Rust',
    ]);
    expect(show.kill(...evens(5)).play(1)).toEqual(['At the front: 1 defender against 0 Rust']);
    expect(show.direction.focus.lockedAt).toBe(3);
    expect(captionOf(show.direction)).toBe('The fighting is over');
  });

  test('names its boss beside the count of the rest', () => {
    const [{ id }] = ruleset.bosses.all;
    const show = script([machine(1), body(2, bossKit(ruleset, id).look, stranger), enemy(4, stranger)]);
    const caption = `At the front: 1 defender against ${nameOf('boss', id)}`;
    expect([show.play(1), show.kill(4).play(1)]).toEqual([[`${caption} and 1 Rust`], [caption]]);
  });

  test('is a wave with a warden, which is followed from its entrance to its fall', () => {
    const [{ id }] = ruleset.wardens.all;
    const name = nameOf('enemy', id);
    const show = script([machine(1), enemy(2)]);
    show.play(1);
    show.units = [...show.units, body(4, { ...enemyKit(ruleset, id).look, role: 'warden' })];
    expect(show.play(1)).toEqual([`At the front: 1 defender against ${name} and 1 Rust`]);
    expect([captionOf(show.direction), show.direction.focus.followed]).toEqual([
      `${name} enters the field`,
      4,
    ]);
    show.kill(4).play(0.1, [], [{ type: 'death', unit: 4 }]);
    expect(captionOf(show.direction)).toBe(`${name} falls`);
  });

  test('is any Skirmish', () => {
    expect(script([machine(1), machine(2)], { beacons: [] }).play(1)).toEqual([
      'The armies meet: 1 blue against 1 red',
    ]);
  });
});

describe('a plot', () => {
  const plotting = { plotting: true, x: 2048 };

  test("needs two saboteurs, and is still the group's when one is left", () => {
    const show = script(
      evens(4).map((id) => enemy(id, plotting)),
      {
        beacons: [
          { x: 0, z: 3 },
          { x: 24, z: 3 },
        ],
      },
    );
    expect(show.play(1)).toEqual(['Sabotage: 4 at the west beacon']);
    expect(show.killFollowed().kill(4, 6).play(9)).toEqual(['Sabotage: 1 at the west beacon']);
    expect(show.kill(8).play(1)).toEqual([null]);
  });

  test('of one alone is only a highlight', () => {
    const show = script([enemy(2)]);
    show.play(1);
    expect(show.change([2], plotting).play(1)).toEqual([null]);
    expect(captionOf(show.direction)).toBe(`${HOUND} starts work on the beacon`);
  });
});

describe('a pack', () => {
  const pack = () =>
    script([
      machine(1),
      enemy(2, {}, alpha.id),
      ...evens(7)
        .slice(1)
        .map((id) => enemy(id)),
    ]);

  test('is a family with its alpha, and holds for a while when the alpha falls', () => {
    const show = pack();
    expect(show.play(1)).toEqual(['A pack of 7 Hounds closes in']);
    expect(show.killFollowed().kill(4).play(2)).toEqual(['A pack of 5 Hounds closes in']);
  });

  test('gives way at once to any fight', () => {
    const show = pack();
    show.play(0.5);
    expect(show.play(0.1, [[1, 4]])).toEqual([`Duel: ${MACHINE} against ${HOUND}`]);
  });
});

describe('an outbreak', () => {
  const crew = (statuses) => script([1, 3, 5, 7, 9].map((id) => machine(id, { statuses })));

  test('counts its carriers, outlives the followed one, and is over under two', () => {
    const show = crew(['blight']);
    expect(show.play(1)).toEqual(['Blight spreads to 5']);
    expect(show.killFollowed().change([3, 5], { statuses: [] }).play(1)).toEqual(['Blight spreads to 2']);
    expect(show.direction.focus).toMatchObject({ lockedAt: 3, followed: 7 });
    expect(show.kill(7).play(1)).toEqual([null]);
  });

  test('is not made of stuns or shields', () => {
    expect(crew(['stun', 'shield']).play(1)).toEqual([null]);
  });
});

describe('the director', () => {
  test('holds a focus for a while before a better one takes over', () => {
    const show = script([machine(1), enemy(2), enemy(4), enemy(6)]);
    show.play(1, [[1, 2]]);
    show.change([4, 6], { plotting: true });
    expect([show.play(2.9, [[1, 2]]).length, show.play(0.5, [[1, 2]]).at(-1)]).toEqual([
      1,
      'Sabotage: 2 at the beacon',
    ]);
  });

  test('marks a boss entering and a leak with a short highlight', () => {
    const [{ id }] = ruleset.bosses.all;
    const show = script([machine(1), enemy(2)]);
    show.play(1);
    show.kill(2).play(0.1, [], [{ type: 'leak', unit: 2 }]);
    expect(captionOf(show.direction)).toBe(`${HOUND} reaches the beacon`);
    show.units = [...show.units, body(4, bossKit(ruleset, id).look)];
    show.play(1);
    expect(captionOf(show.direction)).toBe(`${nameOf('boss', id)} enters the field`);
    show.play(1.5);
    expect(captionOf(show.direction)).toBeNull();
  });

  test('frames every member of its focus', () => {
    const show = script([machine(1, { x: 1024 }), enemy(2, { x: 9216, z: 6144 })]);
    show.play(1, [[1, 2]]);
    expect(framingOf(show.direction)).toEqual({ min: { x: -2, z: 1 }, max: { x: 10, z: 7 } });
  });
});
