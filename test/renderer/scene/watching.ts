/** A battle renderer that is fed by a test, and drawn sixty times a second with a brush that only takes notes. */
import { BattleRenderer } from '../../../renderer/scene/BattleRenderer.ts';
import { EffectPool } from '../../../renderer/scene/effects/EffectPool.ts';
import { battleBoard, frameAt } from './boards.ts';
import { manualSource } from './sources.ts';

export const FPS = 60;
const TICKS_PER_FRAME = 3;
const STROKES = ['stamp', 'streak', 'glow', 'flash', 'chip'];

/**
 * `script(tick)` gives the `units` and `events` at each tick from `start`, and any other field of its frame.
 * `run` returns what `look` saw in each drawn frame: by default, the brush's strokes.
 */
export function watching(script, { start = 300, speed = 1, isCalm = false, board = battleBoard() } = {}) {
  const shown = { ...board, battle: { ...board.battle, speed } };
  const effects = Object.assign(new EffectPool(), { capacity: 200, isCalm });
  const battle = new BattleRenderer(effects);
  const source = manualSource(shown);
  battle.follow(source);
  const frameOf = (tick, ticks) => {
    const events = ticks.flatMap((at) => (script(at).events ?? []).map((event) => ({ ...event, tick: at })));
    return { ...frameAt(tick), ...script(tick), events };
  };
  source.give(frameOf(start, []), true);
  let [tick, drawn] = [start, 0];

  function draw(look) {
    if (drawn++ % 6 === 0) {
      const ticks = Array.from({ length: TICKS_PER_FRAME * speed }, () => ++tick);
      source.give(frameOf(tick, ticks));
    }
    battle.advance(shown, 1 / FPS, effects.advance(1 / FPS, Math.min(speed, 2)));
    battle.moments.watch(shown, battle.frame);
    const strokes = [];
    const note = (kind) => [kind, (...values) => strokes.push([kind, ...structuredClone(values)])];
    effects.paint(Object.fromEntries(STROKES.map(note)));
    return look(strokes);
  }

  return {
    battle,
    effects,
    poseOf: (id) => battle.fighters.get(id) && { ...battle.fighters.get(id).pose },
    run: (seconds, look = (strokes) => strokes) =>
      Array.from({ length: Math.round(seconds * FPS) }, () => draw(look)),
  };
}

export const hit = (from, to, amount) => ({
  type: 'hit',
  from,
  to,
  amount,
  damage: 'kinetic',
  cause: 'attack',
});
export const shot = (from, to, voice = 'bullet') => ({ type: 'shot', from, to, voice });
export const death = (unit) => ({ type: 'death', unit, by: 0, how: 'destroyed', x: 0, z: 0 });
export const flourish = (fx, from, to, source = { kind: 'art', id: 'any' }) => ({
  type: 'flourish',
  fx,
  source,
  from,
  to: [to],
  x: 6 * 1024,
  z: 3 * 1024,
  radius: 1024,
});
