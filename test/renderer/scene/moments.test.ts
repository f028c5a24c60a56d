import { describe, expect, it } from 'vitest';
import { showEvent } from '../../../renderer/scene/effects/eventEffects.ts';
import { EffectPool } from '../../../renderer/scene/effects/EffectPool.ts';
import { skipMoments } from '../../../renderer/scene/moments/store.ts';
import { PlacedPieces } from '../../../renderer/scene/PlacedPieces.ts';
import { nameOf, nameOfLook } from '../../../renderer/text/describe/index.ts';
import { ruleset } from '../../support/ruleset.ts';
import { battleBoard, benched, enemyFrame, GUNNER, machine, posted, prepBoard, unitFrame } from './boards.ts';
import { death, flourish, watching } from './watching.ts';

const MACHINE = unitFrame(1, 2, 3);
const ENEMY = enemyFrame(2, 6, 3);
const WARDEN = { ...ENEMY, look: { ...ENEMY.look, role: 'warden' } };
const NAME = nameOfLook(WARDEN.look);
const cardOf = (kind) => ruleset.cards.all.find((card) => card.kind === kind).id;

const entrance = (tick) => ({ units: tick < 306 ? [MACHINE] : [MACHINE, WARDEN] });
const fall =
  (foe, earlier = []) =>
  (tick) => ({
    units: tick < 306 ? [MACHINE, foe] : [MACHINE],
    events: { 303: earlier, 306: [death(2)] }[tick],
  });

describe("a warden's entrance", () => {
  it('drops it from the sky under its name, and is over in two and a half seconds', () => {
    const { run, poseOf, battle, effects } = watching(entrance);
    run(0.4);
    expect(poseOf(2).hop).toBeGreaterThan(1);
    expect(battle.moments.card).toEqual({ kicker: 'Warden', title: NAME, tone: 'threat' });
    run(2.1);
    expect([poseOf(2).hop, battle.moments.card, effects.isStaging]).toEqual([0, null, false]);
  });

  it('ends at a press, while the battle goes on', () => {
    const { run, poseOf, battle, effects } = watching(entrance);
    run(0.4);
    const { tick } = battle.frame;
    skipMoments();
    expect(run(0.2).flat()).toEqual([]);
    expect([poseOf(2).hop, battle.moments.card, effects.tremor]).toEqual([0, null, 0]);
    expect(battle.frame.tick).toBeGreaterThan(tick);
  });

  it('is named but not dropped under reduced motion', () => {
    const { run, poseOf, battle } = watching(entrance, { isCalm: true });
    run(0.4);
    expect([poseOf(2).hop, battle.moments.card.title]).toEqual([0, NAME]);
  });

  it.each([
    [0, NAME],
    [300, undefined],
  ])('is staged for one who joins at tick %i only if that is the start', (start, title) => {
    const { run, battle } = watching(() => ({ units: [WARDEN] }), { start });
    run(0.2);
    expect(battle.moments.card?.title).toBe(title);
  });
});

it('counts the phases from one', () => {
  const script = (tick) => ({
    units: [WARDEN],
    events: tick === 303 ? [{ type: 'phase', unit: 2, phase: 1 }] : [],
  });
  const { run, battle } = watching(script);
  run(0.4);
  expect(battle.moments.card).toMatchObject({ kicker: NAME, title: 'Phase 2' });
});

it('has a giant burst, and its parts land, before the battle leaves the screen', () => {
  const { run, poseOf, battle } = watching(fall(WARDEN));
  run(0.6);
  expect(poseOf(2).apart).toBeLessThan(0);
  expect(battle.moments.card).toMatchObject({ title: NAME, tone: 'triumph' });
  run(ruleset.expedition.lingerSeconds - 0.4);
  expect(poseOf(2).apart).toBeGreaterThanOrEqual(1);
});

it('has the machines cheer a wave that was held, and no other', () => {
  const leak = { type: 'leak', unit: 3, seat: 0, life: 1 };
  const cheers = (script) => {
    const { run, poseOf } = watching(script);
    return run(1.2, () => poseOf(1).hop).some((hop) => hop > 0);
  };
  const moreToCome = (tick) => ({ ...fall(ENEMY)(tick), waiting: 1 });
  expect([fall(ENEMY), fall(ENEMY, [leak]), moreToCome].map(cheers)).toEqual([true, false, false]);
});

it('opens a battle under a bargain as a last stand', () => {
  const board = battleBoard();
  const card = cardOf('bargain');
  const seat = { ...board.seat, bargain: { card, waves: 2 } };
  const { run, battle } = watching(() => ({ units: [MACHINE] }), { start: 0, board: { ...board, seat } });
  run(0.2);
  expect(battle.moments.card).toMatchObject({ kicker: 'Last stand', title: nameOf('card', card) });
});

it('names a relic the first time that it fires, and no other card', () => {
  const { run, battle, effects } = watching(() => ({ units: [MACHINE, ENEMY] }));
  run(0.1);
  const said = [];
  const captions = { say: (_, words) => said.push(words) };
  const context = { fighters: battle.fighters, effects, captions, namedRelics: new Map() };
  for (const id of ['relic', 'relic', 'bargain'].map(cardOf)) {
    showEvent(flourish('bolt', 1, 2, { kind: 'card', id }), context);
    effects.advance(5, 1);
  }
  expect(said).toEqual([`Relic: ${nameOf('card', cardOf('relic'))}`]);
});

describe('a merge', () => {
  function merge(isCalm) {
    const effects = Object.assign(new EffectPool(), { capacity: 50, isCalm });
    const pieces = new PlacedPieces(effects);
    const kept = machine(1, GUNNER, posted(3, 3));
    pieces.show(prepBoard({ pieces: [kept, machine(2, GUNNER, benched(0))] }));
    pieces.show(prepBoard({ pieces: [{ ...kept, level: 2 }] }));
    return (seconds) => {
      pieces.pose(effects.advance(seconds, 1), null);
      let copies = 0;
      pieces.mergingCopies.draw({ draw: () => copies++ }, effects.now);
      const { pose } = [...pieces.all()].find(({ placed }) => placed.piece);
      return { copies, isUp: pose.hop > 0, isMoving: pieces.isMoving };
    };
  }
  const AT_REST = { copies: 0, isUp: false, isMoving: false };

  it('flies the copy into the machine, which leaps and comes to rest', () => {
    expect([0.2, 0.4, 2].map(merge(false))).toEqual([
      { copies: 1, isUp: false, isMoving: true },
      { copies: 0, isUp: true, isMoving: true },
      AT_REST,
    ]);
  });

  it('is at rest at once after a press, and under reduced motion', () => {
    const skipped = merge(false);
    skipMoments();
    expect([skipped(0.1), merge(true)(0.1)]).toEqual([AT_REST, AT_REST]);
  });
});
