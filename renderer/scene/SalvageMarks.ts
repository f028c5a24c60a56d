import { Vector3 } from 'three';
import type { Layout } from '../../sim/board/layout.ts';
import type { Tile } from '../../sim/board/tile.ts';
import { modelOfItem, type Model } from '../models/model.ts';
import { createPose, type Pose } from '../models/pose.ts';
import { nameOf } from '../text/describe/index.ts';
import { waveText } from '../text/wave.ts';
import { bodyOf } from './actors/actor.ts';
import type { Fighter } from './actors/fighter.ts';
import type { ModelBatch } from './actors/ModelBatch.ts';
import { anchorAt, anchorOver } from './badges/anchor.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { drawSalvageMark } from './badges/prepBadges.ts';
import type { EffectPool } from './effects/EffectPool.ts';
import { fanfare } from './effects/impactEffects.ts';
import { arch, easeOut, progress, TURN } from './motion.ts';
import { COLOURS } from './paint/palette.ts';

/** In seconds and tiles. The part has landed before a finished battle leaves the screen. */
const POP = { seconds: 0.55, height: 1.3 };
const FLIGHT = { seconds: 0.75, height: 1.2 };
const WORDS_SECONDS = 2.2;
const PART_SCALE = 1.5;
const BEACON_HEIGHT = 1;
/** In ems from a carrier's bar: over it, over its label, or at its end. */
const MARK_PLACES = { plain: { x: 0, y: -0.9 }, labelled: { x: 0, y: -2.4 }, warden: { x: -3.05, y: 0.5 } };

interface Departure {
  part: string;
  at: number;
  from: Vector3;
  /** Null if it got away with its carrier. */
  flying: { model: Model; pose: Pose; to: Vector3 } | null;
}

/** In battle: the mark over each carrier of salvage, and the part that flies from its wreck to the beacon. */
export class SalvageMarks {
  readonly #effects: EffectPool;
  readonly #departed = new WeakSet<Fighter>();
  #carriers: Fighter[] = [];
  #departures: Departure[] = [];

  constructor(effects: EffectPool) {
    this.#effects = effects;
  }

  /** Outside a battle there are no fighters. Under reduced motion the part stands still over the wreck. */
  show(fighters: Iterable<Fighter> | null, { beacons }: Layout, isCalm: boolean): void {
    const { now } = this.#effects;
    this.#carriers = [];
    this.#departures = fighters ? this.#departures.filter(({ at }) => now < at + WORDS_SECONDS) : [];
    for (const fighter of fighters ?? []) {
      const part = fighter.unit.look.salvage;
      if (part === undefined || this.#departed.has(fighter)) continue;
      if (fighter.exit) this.#depart(fighter, fighter.exit, part, beacons[0]);
      else this.#carriers.push(fighter);
    }
    for (const departure of this.#departures) poseFlight(departure, now, isCalm);
  }

  #depart(fighter: Fighter, { how, at }: NonNullable<Fighter['exit']>, part: string, beacon?: Tile): void {
    this.#departed.add(fighter);
    const from = bodyOf(fighter, new Vector3());
    if (how === 'leaked') this.#departures.push({ part, at, from, flying: null });
    if (how !== 'destroyed' && how !== 'fell') return;
    const to = beacon ? new Vector3(beacon.x, BEACON_HEIGHT, beacon.z) : from;
    const model = modelOfItem({ part, level: 1 });
    this.#departures.push({ part, at, from, flying: { model, pose: createPose(), to } });
    this.#effects.play(fanfare, { from: fighter.pose, colour: COLOURS.gold, delay: at - this.#effects.now });
  }

  draw(models: ModelBatch): void {
    for (const { flying } of this.#departures)
      if (flying && flying.pose.scale > 0) models.draw(flying.model, flying.pose);
  }

  drawBadges(canvas: BadgeCanvas): void {
    for (const carrier of this.#carriers) {
      const { role } = carrier.unit.look;
      const place = MARK_PLACES[role === 'warden' ? role : role ? 'labelled' : 'plain'];
      const { em, ...over } = anchorOver(carrier);
      const [x, y] = [over.x + em * place.x, over.y + em * place.y];
      if (canvas.claim(x, y, em * 1.1, em * 1.1)) drawSalvageMark(canvas, x, y, em * 0.6);
    }
    for (const { part, at, from, flying } of this.#departures) {
      if (this.#effects.now < at) continue;
      if (flying && flying.pose.scale > 0) {
        const { pose, model } = flying;
        const over = anchorAt(pose.x, pose.lift + model.height * pose.scale, pose.z);
        drawSalvageMark(canvas, over.x, over.y - over.em, over.em);
      }
      const { x, y, em } = anchorAt(from.x, 0, from.z + 0.6);
      const words = waveText(flying ? 'salvage.taken' : 'salvage.escapes', { part: nameOf('part', part) });
      canvas.label(words, x, y, em * 1.2, flying ? COLOURS.gold : COLOURS.red, COLOURS.slate);
    }
  }
}

function poseFlight({ at, from, flying }: Departure, now: number, isCalm: boolean): void {
  if (!flying) return;
  const { pose, to } = flying;
  const popped = isCalm ? 1 : easeOut(progress(now, at, POP.seconds));
  const flown = isCalm ? 0 : progress(now, at + POP.seconds, FLIGHT.seconds);
  const top = from.y + POP.height * popped;
  pose.x = from.x + (to.x - from.x) * flown;
  pose.z = from.z + (to.z - from.z) * flown;
  pose.lift = top + (to.y - top) * flown + arch(flown) * FLIGHT.height;
  pose.heading = pose.aim = isCalm ? 0 : (now - at) * TURN;
  pose.scale = now < at || flown === 1 ? 0 : PART_SCALE * (1 - flown * flown * 0.6);
}
