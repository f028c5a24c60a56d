/** What is painted for as long as the frames say so: channels, plots, some statuses, and marks. */
import { Vector3 } from 'three';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import { terrainAt } from '../../../sim/board/terrain.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { clamp, TICKS_PER_SECOND, TILE } from '../../../sim/measures.ts';
import type { MarkFrame } from '../../../sim/battle/view/frame.ts';
import { bodyOf, crownOf } from '../actors/actor.ts';
import type { Fighter } from '../actors/fighter.ts';
import type { Playback } from '../actors/playback.ts';
import { muzzleOf } from '../../models/pose.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { arch, pulse, TURN } from '../motion.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS, ELEMENT_COLOURS, SIDE_COLOURS, STATUS_COLOURS } from '../paint/palette.ts';
import { flung } from './particles.ts';
import { SHOTS } from './shots.ts';
import { toneOf } from './tones.ts';

const from = new Vector3();
const to = new Vector3();
const head = new Vector3();
const tail = new Vector3();

const JET_LENGTHS = 8;
const FALL_TICKS = 0.3 * TICKS_PER_SECOND;

/** One unbroken jet, from the muzzle to a burning disc that moves with the target. */
export function paintChannel(brush: Brush, caster: Fighter, target: Fighter, now: number): void {
  const colour = toneOf(caster.side, SHOTS[caster.kit.weapons[0]?.voice ?? 'laser'].tone);
  const radius = channelRadius(caster.kit);
  muzzleOf(caster.model, caster.pose, from);
  bodyOf(target, to);
  for (let length = 0; length < JET_LENGTHS; length++) {
    const way = (length + 1) / JET_LENGTHS;
    const surge = 0.85 + 0.3 * pulse(now - way * 0.6, 2.5);
    tail.lerpVectors(from, to, length / JET_LENGTHS);
    brush.streak(tail, head.lerpVectors(from, to, way), (0.07 + way * 0.2 * radius) * surge, colour, 0.9, 0);
  }
  brush.streak(from, to, 0.06, toneOf(caster.side, 'pale'), 1, 1);
  brush.stamp('disc', target.pose, radius * 1.1, colour, 0.3 + 0.1 * pulse(now, 2));
  brush.stamp('ring', target.pose, radius, colour);
  paintRising(brush, target, 8, radius, colour, now * 1.8);
}

function channelRadius({ skill }: Kit): number {
  const actions = skill?.steps.flatMap((step) => step.do) ?? [];
  return Math.max(0.5, ...actions.map((action) => (action.act === 'channel' ? action.radius : 0)));
}

export function paintPlot(brush: Brush, saboteur: Fighter, beacons: Tile[], now: number): void {
  bodyOf(saboteur, from);
  const [beacon] = beacons.toSorted((a, b) => Math.abs(a.x - from.x) - Math.abs(b.x - from.x));
  if (!beacon) return;
  to.set(beacon.x - 0.3, 1.1, beacon.z);
  brush.streak(from, to, 0.035, COLOURS.red, 0.5 + 0.3 * pulse(now, 2), 0.2);
  for (let bead = 0; bead < 3; bead++) {
    brush.glow(head.lerpVectors(from, to, (now * 0.7 + bead / 3) % 1), 0.09, COLOURS.red);
  }
  brush.stamp('ring', saboteur.pose, 0.45 + 0.1 * pulse(now, 2), COLOURS.red);
}

export function paintCondition(brush: Brush, fighter: Fighter, now: number): void {
  const { unit, pose, model } = fighter;
  if (unit.wreck) return paintRising(brush, fighter, 2, 0.2, COLOURS.smoke, now * 0.5);
  if (unit.shield > 0) {
    brush.glow(
      bodyOf(fighter, head),
      (model.radius + 0.18) * pose.scale,
      toneOf(fighter.side, 'pale'),
      0.08,
      0,
    );
  }
  if (unit.gauge?.bursting) paintRising(brush, fighter, 2, 0.3, ELEMENT_COLOURS[unit.gauge.element], now);
  if (unit.statuses.includes('blight')) paintRising(brush, fighter, 2, 0.3, STATUS_COLOURS.blight, now * 0.6);
  for (let star = 0; star < 3 && unit.statuses.includes('stun'); star++) {
    const angle = (now * 0.9 + star / 3) * TURN;
    head.set(pose.x + Math.cos(angle) * 0.24, crownOf(fighter), pose.z + Math.sin(angle) * 0.24);
    brush.chip(head, 0.06, COLOURS.white, angle, true);
  }
}

function paintRising(
  brush: Brush,
  { unit, pose }: Fighter,
  count: number,
  radius: number,
  colour: number,
  cycles: number,
): void {
  for (let index = 0; index < count; index++) {
    const t = (cycles + index / count + unit.id * 0.37) % 1;
    flung(pose, unit.id, index, radius, 0.2 + t * 0.9, head);
    brush.chip(head, 0.1 * arch(t), colour, index + t * 3, true);
  }
}

/** The tiles of a mark are an overlay's. This is the rest: missiles, and the count-down of a strike. */
export function paintMarks(brush: Brush, playback: Playback, plateau: Plateau): void {
  for (const mark of playback.from.marks) {
    if (mark.kind === 'missile') paintMissile(brush, mark, playback);
    if (mark.kind === 'strike') paintStrike(brush, mark, playback.tick, isEruption(mark, plateau));
  }
}

/** A mark names no source, so a hostile one in the middle of terrain that strikes is taken for the terrain's. */
function isEruption({ x, z, side }: MarkFrame, plateau: Plateau): boolean {
  const terrain = side === 1 ? terrainAt(shownRuleset(), plateau, { x: x / TILE, z: z / TILE }) : undefined;
  return terrain?.effects.some((effect) => effect.do.some(({ act }) => act === 'strike')) ?? false;
}

function paintMissile(brush: Brush, mark: MarkFrame, playback: Playback): void {
  const next = playback.to.marks.find(({ id }) => id === mark.id) ?? mark;
  from.set(mark.x / TILE, 0.7, mark.z / TILE);
  to.set(next.x / TILE, 0.7, next.z / TILE);
  head.lerpVectors(from, to, playback.blend);
  tail.subVectors(from, to).setLength(0.45).add(head);
  brush.streak(tail, head, 0.055, toneOf(mark.side, 'hot'), 0.9);
  brush.chip(head, 0.12, COLOURS.slate, playback.tick * 0.3);
}

function paintStrike(
  brush: Brush,
  { x, z, radius, side, fromTick, untilTick }: MarkFrame,
  tick: number,
  comesFromBelow: boolean,
): void {
  const t = clamp((tick - fromTick) / (untilTick - fromTick), 0, 1);
  to.set(x / TILE, 0, z / TILE);
  if (side === 1) brush.stamp('disc', to, (radius / TILE) * (0.4 + t), SIDE_COLOURS[side], 0.6);
  if (comesFromBelow)
    return brush.streak(to, head.copy(to).setY(t * t * 0.9), 0.05 + t * 0.1, COLOURS.fire, t);
  const left = (untilTick - tick) / FALL_TICKS;
  if (left <= 0 || left >= 1) return;
  head.copy(to).setY(left * 4);
  brush.streak(tail.copy(head).setY(head.y + 0.9), head, 0.045, toneOf(side, 'hot'), 0.8);
  brush.glow(head, 0.12, toneOf(side, 'hot'));
}
