/** Turns each event of a battle into effects, and into what its units do. */
import { Vector3 } from 'three';
import { TILE } from '../../../sim/measures.ts';
import type { BattleEvent } from '../../../sim/battle/view/frame.ts';
import { nameOf } from '../../text/describe/index.ts';
import { bodyOf, DROP_SECONDS } from '../actors/actor.ts';
import { FLIGHTS, type Fighter } from '../actors/fighter.ts';
import type { Fighters } from '../actors/Fighters.ts';
import { noteStrike } from '../actors/poses.ts';
import { isBossOrWarden, isRustUnit } from '../../store/subjects.ts';
import type { Captions } from '../badges/Captions.ts';
import { liveryColour } from '../../models/liveries.ts';
import { muzzleOf } from '../../models/pose.ts';
import { COLOURS, DAMAGE_COLOURS, ELEMENT_COLOURS } from '../paint/palette.ts';
import type { EffectPool } from './EffectPool.ts';
import {
  beam,
  debris,
  dust,
  explosion,
  flare,
  lightning,
  motes,
  nova,
  orb,
  pillar,
  scorch,
  sparks,
} from './impactEffects.ts';
import { showDrop, showLiftOff } from './reserveEffects.ts';
import { launch, SHOTS } from './shots.ts';
import { showPairStatus } from './pairRuleEffects.ts';

interface EventContext {
  fighters: Fighters;
  effects: EffectPool;
  captions: Captions;
}

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

const spot = new Vector3();
/** A blast this near to where a shot is about to land is that shot's. */
const SAME_SPOT = 0.5;

export function showEvent(event: BattleEvent, context: EventContext): void {
  switch (event.type) {
    case 'shot':
      return shoot(event, context);
    case 'flourish':
      return flourish(event, context);
    case 'blast':
      return blast(event, context);
    case 'hit':
    case 'repair':
      return showHitOrRepair(event, context);
    default: {
      const fighter = context.fighters.get(event.unit);
      return fighter && showUnitEvent(fighter, event, context);
    }
  }
}

function shoot({ from, to, voice }: EventOf<'shot'>, { fighters, effects }: EventContext): void {
  const [shooter, target] = [fighters.get(from), fighters.get(to)];
  if (!shooter || !target) return;
  const { recipe, colour, size, flight, isBlow } = SHOTS[voice];
  const weapon = shooter.kit.weapons.find((candidate) => candidate.voice === voice);
  const muzzle = muzzleOf(shooter.model, shooter.pose, spot);
  noteStrike(shooter.motion, weapon, isBlow, effects.now);
  if (!isBlow) effects.play(flare, { from: muzzle, colour, size });
  // A homing shot and a marked one are in the frames for as long as they fly.
  if (weapon?.homing) return;
  if (weapon?.fuse) return effects.play(launch, { from: muzzle, colour });
  effects.play(recipe, { from: muzzle, to: target, colour, size });
  target.struckAt = Math.max(target.struckAt, effects.now + flight);
}

function untilStruck({ struckAt }: Fighter, { now }: EffectPool): number {
  return Math.max(0, struckAt - now);
}

function showHitOrRepair(
  event: EventOf<'hit' | 'repair'>,
  { fighters, effects, captions }: EventContext,
): void {
  const target = fighters.get(event.to);
  if (!target || event.amount <= 0) return;
  if (event.type === 'repair') return captions.count(target, event.amount, 'repair', effects.now);
  const delay = event.cause === 'attack' ? untilStruck(target, effects) : 0;
  captions.count(target, event.amount, event.damage, effects.now + delay);
  if (event.cause === 'overTime' || event.cause === 'shared') return;
  target.flash = { at: effects.now + delay, colour: COLOURS.amber };
  if (event.cause !== 'attack') return;
  const colour = event.damage === 'kinetic' ? COLOURS.spark : DAMAGE_COLOURS[event.damage];
  effects.play(sparks, { from: target.pose, to: target, colour, delay });
}

function blast({ x, z, radius }: EventOf<'blast'>, { fighters, effects }: EventContext): void {
  const from = spot.set(x / TILE, 0, z / TILE);
  let delay = 0;
  for (const fighter of fighters.all()) {
    const isThere = Math.hypot(fighter.pose.x - from.x, fighter.pose.z - from.z) < SAME_SPOT;
    if (isThere) delay = Math.max(delay, untilStruck(fighter, effects));
  }
  effects.play(explosion, { from, size: radius / TILE, colour: COLOURS.fire, delay });
}

/** A unit's skills and traits take the colour of its foundry, and all that the Rust does is red. */
function auraOf(fighter: Fighter | undefined): number {
  if (!fighter) return COLOURS.gold;
  return isRustUnit(fighter.unit)
    ? COLOURS.red
    : Number.parseInt(liveryColour(fighter.unit.look.livery).slice(1), 16);
}

function flourish(event: EventOf<'flourish'>, { fighters, effects }: EventContext): void {
  const caster = fighters.get(event.from);
  const colour = auraOf(caster);
  const centre = new Vector3(event.x / TILE, 0, event.z / TILE);
  const radius = event.radius / TILE;
  const targets = event.to.flatMap((id) => fighters.get(id) ?? []);
  const from = caster ? muzzleOf(caster.model, caster.pose, spot) : spot.copy(centre).setY(4);

  if (event.fx === 'nova') effects.play(nova, { from: centre, colour, size: radius || 1 });
  if (event.fx === 'blast' && radius > 0) effects.play(explosion, { from: centre, colour, size: radius });
  for (const to of targets) {
    switch (event.fx) {
      case 'beam':
        effects.play(beam, { from, to, colour, size: 1.8 });
        break;
      case 'chain':
        effects.play(lightning, { from, to, colour: ELEMENT_COLOURS.shock, size: 1.2 });
        bodyOf(to, from);
        break;
      case 'bolt':
        effects.play(orb, { from, to, colour, size: 1.2 });
        break;
      case 'blast':
        if (radius === 0) effects.play(explosion, { from: to.pose, colour, size: 0.6 });
        break;
      case 'aura':
        effects.play(motes, { from: to.pose, colour: to.side === caster?.side ? COLOURS.mint : colour });
        break;
      case 'nova':
        break;
    }
  }
}

function showUnitEvent(
  fighter: Fighter,
  event: Extract<BattleEvent, { unit: number }>,
  context: EventContext,
): void {
  const { effects, captions } = context;
  const from = fighter.pose;
  const { size } = fighter.kit;
  switch (event.type) {
    case 'cast':
      effects.play(pillar, { from, colour: auraOf(fighter), size: Math.sqrt(size) });
      if (fighter.unit.look.kind === 'enemy') return undefined;
      return captions.say(
        fighter,
        nameOf('part', event.skill),
        fighter.side === 0 ? COLOURS.text : COLOURS.red,
        effects.now,
      );
    case 'art':
      effects.play(orb, {
        from: bodyOf(fighter, spot),
        to: { x: event.x / TILE, y: 0.2, z: event.z / TILE },
        colour: COLOURS.gold,
        size: 1.5,
      });
      return captions.say(fighter, nameOf('art', event.art), COLOURS.gold, effects.now);
    case 'burst':
      fighter.flash = { at: effects.now, colour: ELEMENT_COLOURS[event.element] };
      effects.play(explosion, { from, colour: ELEMENT_COLOURS[event.element], size: 0.7 * size });
      return effects.play(pillar, { from, colour: ELEMENT_COLOURS[event.element] });
    case 'displace':
      effects.play(dust, { from: { x: event.x / TILE, y: 0, z: event.z / TILE }, size: 0.35 });
      if (event.how === 'push') return undefined;
      return effects.play(dust, {
        from: { x: fighter.next.x / TILE, y: 0, z: fighter.next.z / TILE },
        size: 0.6,
        delay: FLIGHTS.jump.seconds,
      });
    case 'deploy':
      if (isBossOrWarden(fighter.unit.look)) return showBossPhase(fighter, effects);
      if (isRustUnit(fighter.unit)) return undefined;
      fighter.arrivedAt = effects.now;
      if (fighter.unit.look.sentBy !== undefined) return showDrop(fighter, fighter.unit.look.sentBy, effects);
      return effects.play(dust, { from, size: 0.6, delay: DROP_SECONDS });
    case 'death':
      return die(fighter, event, context);
    case 'leak':
      fighter.exit = { how: 'leaked', at: effects.now, hole: null };
      effects.play(pillar, { from, colour: COLOURS.red, size: 1.8 });
      effects.play(nova, { from, colour: COLOURS.red, size: 1.6 });
      if (event.life > 0) effects.quake();
      return event.life > 0 ? captions.alarm(fighter, event.life, effects.now) : undefined;
    case 'pairRule':
      return showPairStatus(fighter, event.status, effects, captions);
    case 'phase':
      return showBossPhase(fighter, effects);
  }
}

function showBossPhase({ pose: from }: Fighter, effects: EffectPool): void {
  effects.quake();
  effects.play(pillar, { from, colour: COLOURS.red, size: 2.5 });
  effects.play(nova, { from, colour: COLOURS.red, size: 4 });
  effects.play(dust, { from, size: 2 });
}

function die(fighter: Fighter, { how, x, z }: EventOf<'death'>, { effects }: EventContext): void {
  const delay = untilStruck(fighter, effects);
  const at = effects.now + delay;
  const from = fighter.pose;
  if (how === 'fell') {
    fighter.exit = { how, at, hole: { x: x / TILE, z: z / TILE } };
    return;
  }
  if (!fighter.next.wreck) fighter.exit = { how, at, hole: null };
  if (how === 'lifted') return showLiftOff(fighter, effects);
  if (how === 'exit') return effects.play(dust, { from, size: 0.5 });
  const { kind } = fighter.unit.look;
  const isHuge = isBossOrWarden(fighter.unit.look);
  const size = isHuge ? 2.5 : kind === 'enemy' || kind === 'summon' ? 0.8 : 1.2;
  const colour = isRustUnit(fighter.unit) ? COLOURS.rust : COLOURS.steel;
  effects.play(debris, { from: bodyOf(fighter, spot), colour, size, delay });
  if (!fighter.next.wreck) effects.play(scorch, { from, colour, size, delay });
  if (isHuge) effects.quake(delay);
  if (size > 1) effects.play(explosion, { from, colour: COLOURS.fire, size: size * 0.6, delay });
  else effects.play(flare, { from: spot, colour: COLOURS.fire, size: 2, delay });
}
