import { describe, expect, it } from 'vitest';
import { Playback } from '../../../renderer/scene/actors/playback.ts';
import { BattleRenderer } from '../../../renderer/scene/BattleRenderer.ts';
import { EffectPool } from '../../../renderer/scene/effects/EffectPool.ts';
import { rehearsalSource } from '../../../renderer/sources/rehearsalSource.ts';
import { battleBoard, enemyFrame, frameAt, unitFrame } from './boards.ts';
import { manualSource } from './sources.ts';

const FRAME = 1 / 60;
const shot = (tick) => ({ tick, type: 'shot', from: 1, to: 2, voice: 'bullet' });

describe('the playhead', () => {
  it("spreads one frame's events over its interval", () => {
    const playback = new Playback(frameAt(0));
    playback.receive(frameAt(3, [], [shot(1), shot(2), shot(3)]));
    const batches = Array.from({ length: 12 }, () => playback.advance(FRAME, 1)).filter(
      (due) => due.length > 0,
    );
    expect(batches).toEqual([[shot(1)], [shot(2)], [shot(3)]]);
  });

  it('moves at an even pace behind frames that come ten times a second', () => {
    const playback = new Playback(frameAt(0));
    const steps = [];
    for (let drawn = 0; drawn < 300; drawn++) {
      if (drawn % 6 === 0) playback.receive(frameAt(drawn / 2 + 3));
      const before = playback.tick;
      playback.advance(FRAME, 1);
      steps.push(playback.tick - before);
    }
    expect(Math.min(...steps.slice(120))).toBeGreaterThan(0.45);
    expect(Math.max(...steps.slice(120))).toBeLessThan(0.55);
  });

  it('stops at the last frame when no more come', () => {
    const playback = new Playback(frameAt(0));
    playback.receive(frameAt(3));
    playback.advance(5, 1);
    expect([playback.tick, playback.isCaughtUp]).toEqual([3, true]);
  });

  it('skips what a hidden tab has missed', () => {
    const playback = new Playback(frameAt(0));
    for (let tick = 3; tick <= 900; tick += 3) playback.receive(frameAt(tick, [], [shot(tick)]));
    expect(playback.advance(FRAME, 1)).toEqual([]);
    expect(playback.tick).toBeGreaterThan(890);
  });
});

describe('a battle on screen', () => {
  const board = battleBoard();
  const wreck = { waiting: 'timer', seconds: 9, percent: 40 };

  function watch(key, ...frames) {
    const effects = Object.assign(new EffectPool(), { capacity: 50 });
    const show = new BattleRenderer(effects);
    const source = manualSource(board);
    show.follow(source);
    const run = (seconds) => {
      for (let drawn = 0; drawn < seconds * 60; drawn++) {
        effects.now += FRAME;
        show.advance(board, FRAME, FRAME);
      }
    };
    source.give(key, true);
    run(FRAME);
    for (const frame of frames) source.give(frame);
    return { source, show, effects, run, fighter: (id) => show.fighters.get(id) };
  }

  it('shows the fallen of a key frame already down, and replays nothing', () => {
    const death = { tick: 300, type: 'death', unit: 1, by: 2, how: 'destroyed', x: 0, z: 0 };
    const { fighter, effects } = watch(
      frameAt(300, [unitFrame(1, 2, 3, { wreck }), unitFrame(3, 2, 5)], [death]),
    );
    expect([fighter(1).pose.wreck, fighter(3).pose.lift, effects.isBusy]).toEqual([1, 0, false]);
  });

  it("draws units in the source's style, and as they are once another source takes over", () => {
    const { source, show, fighter, run } = watch(frameAt(0, [unitFrame(1, 2, 3)]));
    const isGhostUnder = (next) => {
      show.follow(next);
      run(FRAME);
      return fighter(1).pose.ghost;
    };
    expect([{ ...rehearsalSource, store: source.store }, source].map(isGhostUnder)).toEqual([true, false]);
  });

  it('draws a unit between its places in two frames', () => {
    const { fighter, run } = watch(frameAt(0, [unitFrame(1, 2, 3)]), frameAt(3, [unitFrame(1, 3, 3)]));
    run(0.05);
    expect(fighter(1).pose.x).toBeGreaterThan(2.2);
    expect(fighter(1).pose.x).toBeLessThan(2.8);
  });

  it('carries a jump through the air', () => {
    const jump = { tick: 2, type: 'displace', unit: 1, how: 'jump', x: 2048, z: 3072 };
    const { fighter, run } = watch(
      frameAt(0, [unitFrame(1, 2, 3)]),
      frameAt(3, [unitFrame(1, 8, 3)], [jump]),
    );
    run(0.2);
    expect(fighter(1).pose.lift).toBeGreaterThan(1);
    run(0.4);
    expect(fighter(1).pose).toMatchObject({ x: 8, lift: 0 });
  });

  it('sinks an enemy into the hole that it fell in, and then forgets it', () => {
    const fall = { tick: 2, type: 'death', unit: 2, by: 1, how: 'fell', x: 7168, z: 2048 };
    const { fighter, run } = watch(frameAt(0, [enemyFrame(2, 6, 2)]), frameAt(3, [], [fall]));
    run(0.6);
    expect(fighter(2).pose.x).toBeCloseTo(7, 1);
    expect(fighter(2).pose.lift).toBeLessThan(-1);
    run(0.5);
    expect(fighter(2)).toBeUndefined();
  });

  it('keeps a destroyed machine as a wreck', () => {
    const death = { tick: 2, type: 'death', unit: 1, by: 2, how: 'destroyed', x: 0, z: 0 };
    const { fighter, run } = watch(
      frameAt(0, [unitFrame(1, 2, 3)]),
      frameAt(3, [unitFrame(1, 2, 3, { wreck })], [death]),
    );
    run(2);
    expect(fighter(1)).toMatchObject({ isPresent: true, pose: { wreck: 1 } });
    expect(fighter(1).pose.scale).toBeCloseTo(0.78);
  });
});

describe('effects', () => {
  it('are capped, and each ends', () => {
    const effects = Object.assign(new EffectPool(), { capacity: 5 });
    let painted = 0;
    const recipe = { seconds: 1, paint: () => painted++ };
    for (let played = 0; played < 20; played++) effects.play(recipe, { from: { x: 0, y: 0, z: 0 } });
    effects.paint(null);
    effects.now = 1;
    effects.paint(null);
    expect([painted, effects.isBusy]).toEqual([5, false]);
  });
});
