import { Vector3 } from 'three';
import type { Frame } from '../../sim/battle/view/frame.ts';
import type { Side, Tile } from '../../sim/board/tile.ts';
import { TICKS_PER_SECOND, TILE } from '../../sim/measures.ts';
import { ICONS } from '../kit/icons.ts';
import { headingAlong } from '../models/pose.ts';
import { isBossOrWarden } from '../store/subjects.ts';
import { nameOfLook } from '../text/describe/index.ts';
import { t } from '../text/i18n.ts';
import { bodyOf } from './actors/actor.ts';
import type { Fighter } from './actors/fighter.ts';
import type { Fighters } from './actors/Fighters.ts';
import type { BadgeCanvas, Sign } from './badges/BadgeCanvas.ts';
import { WarningSign, type Ring } from './badges/WarningSign.ts';
import type { ShownBoard } from './board/shownBoard.ts';
import { pulse } from './motion.ts';
import { threatsIn, type Threat } from './overlays/threats.ts';
import type { Brush } from './paint/Brush.ts';
import { COLOURS } from './paint/palette.ts';

/** If everything is loud, nothing is. */
const MOST_MARKED = 3;
/** A mark outlasts its cause by this long, and the sign stays put as long, so that neither can flicker. */
const STEADY_SECONDS = 0.6;
const PULSES_A_SECOND = 1.25;
const LESSER_OPACITY = 0.75;
/** In tiles. */
const RING_RADIUS = 0.58;
const CLEARLY_NEARER = 1;

const spot = new Vector3();

const isSame = (a: Threat, b: Threat) => a.kind === b.kind && a.id === b.id;

/** The only users of the danger colour: a striped ring and a sign for the gravest threat, and a plain ring for the next. */
export class ThreatMarks {
  readonly #fighters: Fighters;
  readonly #sign = new WarningSign();
  #frame: Frame | null = null;
  /** The gravest first. */
  #marked: { threat: Threat; seenAt: number }[] = [];
  #signedAt = -Infinity;
  #reviewedAt = -Infinity;
  /** The elite that has the sign while nothing is graver. */
  #named: Fighter | undefined;

  constructor(fighters: Fighters) {
    this.#fighters = fighters;
  }

  /** The one with the sign comes first. */
  get shown(): Threat[] {
    return this.#marked.map(({ threat }) => threat);
  }

  /** Call it once the fighters are posed. */
  show({ layout, side, battle }: ShownBoard, frame: Frame | null): void {
    if (!battle || !frame) [this.#marked, this.#named] = [[], undefined];
    else if (frame !== this.#frame) {
      const seconds = frame.tick / TICKS_PER_SECOND / battle.speed;
      this.#update(threatsIn(frame, layout, side), seconds, frame);
      this.#nameElite(side, layout.beacons);
    }
    this.#frame = frame;
  }

  #update(threats: Threat[], now: number, { units, marks }: Frame): void {
    const isRecent = (at: number) => now >= at && now < at + STEADY_SECONDS;
    const isThere = ({ kind, id }: Threat) =>
      kind === 'strike'
        ? marks.some((mark) => mark.id === id)
        : units.some((unit) => unit.id === id && !unit.wreck);
    const fresh = threats.slice(0, MOST_MARKED).map((threat) => ({ threat, seenAt: now }));
    const lingering = this.#marked.filter(
      ({ threat, seenAt }) =>
        isRecent(seenAt) && isThere(threat) && !fresh.some((other) => isSame(other.threat, threat)),
    );
    const [signed] = this.shown;
    const marked = [...fresh, ...lingering];
    const index = marked.findIndex(({ threat }) => signed && isSame(threat, signed));
    if (index > 0 && isRecent(this.#signedAt)) marked.unshift(...marked.splice(index, 1));
    else if (index !== 0 && (signed || marked.length > 0)) {
      this.#signedAt = now;
      this.#sign.reset();
    }
    if (!isRecent(this.#reviewedAt)) {
      this.#reviewedAt = now;
      this.#sign.review();
    }
    this.#marked = marked;
  }

  /** It keeps the sign until another is clearly nearer a beacon. A boss or a warden is named already, and is enough to look at. */
  #nameElite(side: Side, beacons: Tile[]): void {
    const foes = [...this.#fighters.all()].filter((fighter) => fighter.isPresent && fighter.side !== side);
    const isQuiet = this.#marked.length === 0 && !foes.some(({ unit }) => isBossOrWarden(unit.look));
    const elites = isQuiet ? foes.filter(({ unit: { look } }) => look.kind === 'elite' && !look.role) : [];
    const distanceOf = ({ pose }: Fighter) =>
      Math.min(...beacons.map(({ x, z }) => Math.hypot(pose.x - x, pose.z - z)));
    const [nearest] = elites
      .filter(({ unit }) => unit.target !== 0)
      .sort((a, b) => distanceOf(a) - distanceOf(b));
    const named = elites.find((elite) => elite === this.#named);
    if (named && !(nearest && distanceOf(nearest) + CLEARLY_NEARER <= distanceOf(named))) return;
    this.#named = nearest;
    if (this.#named) this.#sign.reset();
  }

  paint(brush: Brush, pulseTime: number): void {
    const swell = 1 + 0.06 * pulse(pulseTime, PULSES_A_SECOND);
    if (this.#named) brush.stamp('ring', this.#named.pose, ringUnder(this.#named).radius, COLOURS.foe);
    const painted: Ring[] = [];
    for (const [index, { threat }] of this.#marked.entries()) {
      const ring = this.#ringOf(threat);
      // Rings that cross are a scribble, and say no more than one.
      if (
        !ring ||
        painted.some(({ x, z, radius }) => Math.hypot(x - ring.x, z - ring.z) < radius + ring.radius * 0.5)
      )
        continue;
      painted.push(ring);
      if (index > 0) brush.stamp('ring', ring, ring.radius, COLOURS.danger, LESSER_OPACITY);
      else brush.stamp('hazard', ring, ring.radius * swell, COLOURS.danger);
      if (threat.kind === 'leak' && index === 0) paintWayIn(brush, threat.route);
    }
  }

  drawSign(canvas: BadgeCanvas, { layout }: ShownBoard): void {
    const [threat] = this.shown;
    const ring = threat && this.#ringOf(threat);
    const draw = (sign: Sign, at: Ring) =>
      this.#sign.draw(canvas, sign, at, this.#fighters.all(), layout.beacons);
    if (threat && ring) {
      const words = t(`scene:threats.${threat.kind}`);
      draw({ words, icon: ICONS.warning, colour: COLOURS.danger, ink: COLOURS.dangerInk }, ring);
    } else if (this.#named) {
      const words = nameOfLook(this.#named.unit.look);
      draw({ words, icon: ICONS.boss, colour: COLOURS.foe, ink: COLOURS.white }, ringRound(this.#named));
    }
  }

  #ringOf(threat: Threat): Ring | null {
    if (threat.kind === 'strike') {
      // Its tiles show how far it reaches, and a ring across them would be a tangle.
      return { x: threat.mark.x / TILE, y: 0, z: threat.mark.z / TILE, radius: RING_RADIUS };
    }
    const fighter = this.#fighters.get(threat.id);
    if (!fighter?.isPresent) return null;
    return ringUnder(fighter);
  }
}

function ringUnder({ pose: { x, y, z, scale } }: Fighter): Ring {
  return { x, y, z, radius: RING_RADIUS * Math.max(scale, 0.9) };
}

/** Its ring may lie behind an obstacle, so a name points at the body. */
function ringRound(fighter: Fighter): Ring {
  const { x, y, z } = bodyOf(fighter, spot);
  return { x, y, z, radius: fighter.model.radius * fighter.pose.scale * 0.8 };
}

function paintWayIn(brush: Brush, route: Tile[]): void {
  for (const [index, to] of route.entries()) {
    const from = route[index - 1];
    if (!from) continue;
    spot.set((from.x + to.x) / 2, 0, (from.z + to.z) / 2);
    brush.stamp('arrow', spot, 0.15, COLOURS.danger, 1, headingAlong(to.x - from.x, to.z - from.z));
  }
}
