/** Battles as a client gets them: a frame encoded every third tick. */
import type { Ruleset } from '../../content/ruleset.ts';
import { createBattle } from '../battle/create.ts';
import type { BattleSpec } from '../battle/spec.ts';
import type { Battle } from '../battle/state.ts';
import { step } from '../battle/step.ts';
import { playExpedition, type PlayOptions } from '../bots/play.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND } from '../measures.ts';
import type { BattleEvent } from '../battle/view/frame.ts';
import type { WireFrame } from '../protocol/frameCodec.ts';
import { FrameEncoder } from '../protocol/frameEncoder.ts';

const TICKS_PER_FRAME = 3;

/** Returns what to call after each tick of the battle. */
function framer(battle: Battle, send: (wire: WireFrame) => void): () => void {
  const encoder = new FrameEncoder();
  let events: BattleEvent[] = [];
  return () => {
    events.push(...at(battle.fields, 0).events);
    if (battle.tick % TICKS_PER_FRAME !== 0) return;
    send(encoder.encode(battle, 0, events));
    events = [];
  };
}

/** Returns the ticks that it took. */
export function playFramed(
  ruleset: Ruleset,
  spec: BattleSpec,
  send: (wire: WireFrame) => void = () => {},
): number {
  const battle = createBattle(ruleset, spec);
  const afterTick = framer(battle, send);
  while (!battle.over) {
    step(battle);
    afterTick();
  }
  return battle.tick;
}

/** Of the frames' JSON, without the socket's own framing. */
export function bytesPerSecondOfBattle(ruleset: Ruleset, spec: BattleSpec): number {
  let bytes = 0;
  const ticks = playFramed(ruleset, spec, (wire) => (bytes += JSON.stringify(wire).length));
  return (bytes * TICKS_PER_SECOND) / ticks;
}

export function bytesPerSecondOfRun(ruleset: Ruleset, options: PlayOptions): number {
  let bytes = 0;
  let ticks = 0;
  let watched: { battle: Battle; afterTick: () => void } | null = null;
  playExpedition(ruleset, {
    ...options,
    onTick({ battle }) {
      if (!battle || battle.over) return;
      if (watched?.battle !== battle) {
        watched = { battle, afterTick: framer(battle, (wire) => (bytes += JSON.stringify(wire).length)) };
      }
      watched.afterTick();
      ticks++;
    },
  });
  return (bytes * TICKS_PER_SECOND) / ticks;
}
