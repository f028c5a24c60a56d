/** Frames come about ten times a second. The playhead follows a little behind them, so that there is always one to move toward. */
import { clamp, TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { BattleEvent, Frame } from '../../../sim/battle/view/frame.ts';

/** These count intervals between frames. */
const TRAILS_BY = 1.3;
const GIVES_UP_AT = 6;
const CATCH_UP_PER_INTERVAL = 0.15;
/** A hidden tab draws nothing, and must not hoard the battle. */
const MOST_WAITING = 24;

export class Playback {
  /** The last frame that the playhead has passed. */
  from: Frame;
  tick: number;
  #ahead: Frame[] = [];
  #events: BattleEvent[] = [];
  #interval = 3;

  /** A key frame is shown as it is: none of its events is played. */
  constructor(key: Frame) {
    this.from = key;
    this.tick = key.tick;
  }

  get to(): Frame {
    return this.#ahead[0] ?? this.from;
  }

  /** How far the playhead is from `from` to `to`. */
  get blend(): number {
    const span = this.to.tick - this.from.tick;
    return span > 0 ? (this.tick - this.from.tick) / span : 1;
  }

  /** The events that have come, and that the playhead has yet to pass. */
  get upcoming(): readonly BattleEvent[] {
    return this.#events;
  }

  get isCaughtUp(): boolean {
    return this.#ahead.length === 0;
  }

  receive(frame: Frame): void {
    const interval = frame.tick - this.#latest.tick;
    if (interval > 0) this.#interval = interval;
    this.#ahead.push(frame);
    this.#events.push(...frame.events);
    if (this.#ahead.length > MOST_WAITING) this.#skipTo(this.to.tick);
  }

  /** Returns the events that the playhead has passed, each at its own tick and not at its frame's. */
  advance(seconds: number, speed: number): BattleEvent[] {
    const latest = this.#latest.tick;
    const ticks = seconds * speed * TICKS_PER_SECOND;
    const intervalsBehind = (latest - this.tick - ticks) / this.#interval;
    if (intervalsBehind > GIVES_UP_AT) {
      this.#skipTo(latest - this.#interval * TRAILS_BY);
    } else {
      const haste = clamp(1 + (intervalsBehind - TRAILS_BY) * CATCH_UP_PER_INTERVAL, 0.8, 2);
      this.#moveTo(Math.min(latest, this.tick + ticks * haste));
    }
    return this.#takeEvents();
  }

  get #latest(): Frame {
    return this.#ahead.at(-1) ?? this.from;
  }

  #moveTo(tick: number): void {
    this.tick = tick;
    while (!this.isCaughtUp && this.to.tick <= tick) {
      this.from = this.to;
      this.#ahead.shift();
    }
  }

  #skipTo(tick: number): void {
    this.#moveTo(tick);
    this.#takeEvents();
  }

  #takeEvents(): BattleEvent[] {
    const later = this.#events.findIndex((event) => event.tick > this.tick);
    return this.#events.splice(0, later === -1 ? this.#events.length : later);
  }
}
