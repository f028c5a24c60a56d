/** Turns each event of a battle into effects, and into what its units do. */
import { Vector3 } from 'three';
import { TICKS_PER_SECOND, TILE } from '../../../sim/measures.ts';
import type { BattleEvent } from '../../../sim/battle/view/frame.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { bodyOf, DROP_SECONDS } from '../actors/actor.ts';
import { FLIGHTS, type Fighter } from '../actors/fighter.ts';
import type { Fighters } from '../actors/Fighters.ts';
import { noteBlow, noteStrike } from '../actors/poses.ts';
import { isBossOrWarden, isRustUnit } from '../../store/subjects.ts';
import type { Captions } from '../badges/Captions.ts';
import { muzzleOf } from '../../models/pose.ts';
import { COLOURS, ELEMENT_COLOURS } from '../paint/palette.ts';
import type { EffectPool } from './EffectPool.ts';
import {
  beam,
  dust,
  explosion,
  flare,
  lightning,
  motes,
  nova,
  orb,
  pillar,
  scorch,
  smoke,
  sparks,
  splash,
} from './impactEffects.ts';
import { showDrop, showLiftOff } from './reserveEffects.ts';
import { embers, launch, SHOTS } from './shots.ts';
import { showPairStatus } from './pairRuleEffects.ts';
import { toneOf } from './tones.ts';

interface EventContext {
  fighters: Fighters;
  effects: EffectPool;
  captions: Captions;
  /** The relics that have been named in this battle, and when. */
  namedRelics: Map<string, number>;
}

type EventOf<Type extends BattleEvent['type']> = Extract<BattleEvent, { type: Type }>;

const spot = new Vector3();
/** A blast this near to where a shot is about to land is that shot's. */
const SAME_SPOT = 0.5;
/** Low quality is under this, and has no wakes or embers. */
const WAKE_DENSITY = 0.75;
/** In seconds. A target that is struck more often than this would be lost in its embers. */
const EMBER_GAP = 0.15;
const RELIC_NAME_SECONDS = 1.5;
/** Shares of its victim's health. A lighter hit than `felt` is not drawn, and a `heavy` one staggers and lights it up. */
const HITS = { felt: 0.02, heavy: 0.12, crushing: 0.4 };

/** Lets those who are about to strike draw back for it. `tick` is the playhead's. */
export function anticipate(
  upcoming: readonly BattleEvent[],
  tick: number,
  { fighters, effects }: EventContext,
): void {
  for (const event of upcoming.toReversed()) {
    if (event.type !== 'shot') continue;
    const motion = fighters.get(event.from)?.motion;
    if (!motion) continue;
    motion.dueAt = effects.now + (event.tick - tick) / TICKS_PER_SECOND;
    // Before its first strike, only this says how it will strike.
    if (motion.firedAt === -Infinity) motion.lunges = SHOTS[event.voice].kind === 'blow';
  }
}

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
  const { recipe, tone, size, flight, kind, wake } = SHOTS[voice];
  const weapon = shooter.kit.weapons.find((candidate) => candidate.voice === voice);
  const muzzle = muzzleOf(shooter.model, shooter.pose, spot);
  const isOrdinary = !isBossOrWarden(shooter.unit.look);
  const shot = {
    from: muzzle,
    colour: toneOf(shooter.side, tone),
    size: isOrdinary ? size : size * 1.5,
    isOrdinary,
  };
  noteStrike(shooter.motion, weapon, kind === 'blow', effects.now);
  if (kind === 'missile') effects.play(flare, shot);
  // A homing shot and a marked one are in the frames for as long as they fly.
  if (weapon?.homing) return;
  if (weapon?.fuse) return effects.play(launch, shot);
  effects.play(recipe, { ...shot, to: target });
  if (!effects.isCalm && effects.density >= WAKE_DENSITY) {
    if (wake) effects.play(wake, { ...shot, to: target });
    if (target.side !== shooter.side && effects.now + flight - target.struckAt > EMBER_GAP)
      effects.play(embers, { ...shot, to: target, delay: flight });
  }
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
  const share = event.amount / target.unit.maxHealth;
  if (share < HITS.felt) return;
  const force = Math.min(1, share / HITS.crushing);
  const attacker = fighters.get(event.from);
  const colour = toneOf(target.side === 0 ? 1 : 0, 'hot');
  if (attacker && attacker !== target)
    noteBlow(target, attacker.pose, 0.15 + force * 0.85, effects.now + delay);
  if (share >= HITS.heavy) lightUp(target, COLOURS.white, delay, effects);
  if (event.cause !== 'attack') return;
  // Only a heavy hit on one of the player's own is news.
  const isOrdinary = share < HITS.heavy || target.side === 1;
  effects.play(sparks, {
    from: target.pose,
    to: target,
    colour,
    size: 0.55 + force * 0.65,
    delay,
    isOrdinary,
  });
}

function lightUp(fighter: Fighter, colour: number, delay: number, effects: EffectPool): void {
  const at = effects.now + delay;
  if (effects.mayLightUp(fighter.flash.at, at)) fighter.flash = { at, colour };
}

/** A blast names no side, so it is taken to be aimed at whoever is nearest. */
function blast({ x, z, radius }: EventOf<'blast'>, { fighters, effects }: EventContext): void {
  const from = spot.set(x / TILE, 0, z / TILE);
  let victim: Fighter | undefined;
  let nearest = Infinity;
  for (const fighter of fighters.all()) {
    const apart = (fighter.unit.x / TILE - from.x) ** 2 + (fighter.unit.z / TILE - from.z) ** 2;
    if (apart < nearest) [victim, nearest] = [fighter, apart];
  }
  const delay = victim && nearest < SAME_SPOT ** 2 ? untilStruck(victim, effects) : 0;
  const isHostile = victim?.side === 0;
  const options = { from, size: radius / TILE, colour: toneOf(isHostile ? 1 : 0, 'hot'), delay };
  effects.play(isHostile ? explosion : splash, options);
}

/** Says once a battle that a relic has fired, over whoever it fired for. */
function nameRelic({ source }: EventOf<'flourish'>, over: Fighter | undefined, context: EventContext): void {
  const { namedRelics, captions, effects } = context;
  if (!over || source.kind !== 'card' || namedRelics.has(source.id)) return;
  if (shownRuleset().cards.find(source.id)?.kind !== 'relic') return;
  // One name shows at a time, so a relic that fires too soon after another waits for its next turn.
  if ([...namedRelics.values()].some((at) => effects.now - at < RELIC_NAME_SECONDS)) return;
  namedRelics.set(source.id, effects.now);
  captions.say(over, t('moments:relic', { name: nameOf('card', source.id) }), COLOURS.gold, effects.now);
}

function flourish(event: EventOf<'flourish'>, context: EventContext): void {
  const { fighters, effects } = context;
  const caster = fighters.get(event.from);
  // An art, a bond or a relic with no body is the player's.
  const side = caster?.side ?? 0;
  const colour = toneOf(side, 'main');
  const centre = new Vector3(event.x / TILE, 0, event.z / TILE);
  const radius = event.radius / TILE;
  const targets = event.to.flatMap((id) => fighters.get(id) ?? []);
  const from = caster ? muzzleOf(caster.model, caster.pose, spot) : spot.copy(centre).setY(4);
  // Traits, bonds and relics fire all the time. What has been cast or ordered, or is a giant's, stands out.
  const { kind, id } = event.source;
  const isCast = kind === 'art' || id === caster?.kit.skill?.part;
  const isOrdinary = !isCast && !(caster && isBossOrWarden(caster.unit.look));
  const size = isOrdinary ? 0.9 : 1.7;
  nameRelic(event, caster ?? targets[0], context);

  if (event.fx === 'nova')
    effects.play(isOrdinary ? splash : nova, { from: centre, colour, size: radius || 1 });
  if (event.fx === 'blast' && radius > 0)
    effects.play(isOrdinary ? splash : explosion, {
      from: centre,
      colour: toneOf(side, 'hot'),
      size: radius,
    });
  for (const to of targets) {
    switch (event.fx) {
      case 'beam':
        effects.play(beam, { from, to, colour, size, isOrdinary });
        break;
      case 'chain':
        effects.play(lightning, { from, to, colour: toneOf(side, 'hot'), size, isOrdinary });
        bodyOf(to, from);
        break;
      case 'bolt':
        effects.play(orb, { from, to, colour, size: size * 0.75, isOrdinary });
        break;
      case 'blast':
        if (radius === 0) effects.play(explosion, { from: to.pose, colour, size: size * 0.35, isOrdinary });
        break;
      case 'aura':
        effects.play(motes, {
          from: to.pose,
          colour: to.side === side ? toneOf(side, 'mending') : colour,
          isOrdinary,
        });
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
      fighter.motion.routine ??= { name: 'cast', at: effects.now };
      if (fighter.unit.look.kind === 'enemy') return undefined;
      effects.play(pillar, { from, colour: toneOf(fighter.side, 'main'), size: 0.7 * Math.sqrt(size) });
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
      lightUp(fighter, ELEMENT_COLOURS[event.element], 0, effects);
      return effects.play(explosion, { from, colour: ELEMENT_COLOURS[event.element], size: 0.5 * size });
    case 'displace':
      effects.play(dust, {
        from: { x: event.x / TILE, y: 0, z: event.z / TILE },
        size: 0.35,
        isOrdinary: true,
      });
      if (event.how === 'push') return undefined;
      return effects.play(dust, {
        from: { x: fighter.next.x / TILE, y: 0, z: fighter.next.z / TILE },
        size: 0.6,
        delay: FLIGHTS.jump.seconds,
      });
    case 'deploy':
      if (isRustUnit(fighter.unit)) return undefined;
      fighter.arrivedAt = effects.now;
      if (fighter.unit.look.sentBy !== undefined) return showDrop(fighter, fighter.unit.look.sentBy, effects);
      return effects.play(dust, { from, size: 0.6, delay: DROP_SECONDS });
    case 'death':
      return die(fighter, event, context);
    case 'leak':
      fighter.exit = { how: 'leaked', at: effects.now, hole: null };
      effects.play(pillar, { from, colour: COLOURS.foe, size: 1.8 });
      effects.play(nova, { from, colour: COLOURS.foe, size: 1.6 });
      if (event.life > 0) effects.quake();
      return event.life > 0 ? captions.alarm(fighter, event.life, effects.now) : undefined;
    case 'pairRule':
      return showPairStatus(fighter, event.status, effects, captions);
    case 'phase':
      // It is one of the big moments.
      return undefined;
  }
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
  // A giant's fall is one of the big moments.
  if (isBossOrWarden(fighter.unit.look)) return;
  const { kind } = fighter.unit.look;
  const isOrdinary = kind === 'enemy' || kind === 'summon';
  const size = isOrdinary ? 1 : 1.6;
  const blaze = { from: bodyOf(fighter, spot), colour: COLOURS.fire, delay, isOrdinary };
  effects.play(smoke, { ...blaze, size });
  if (isOrdinary) effects.play(sparks, { ...blaze, size: 1.3 });
  else effects.play(explosion, { from, colour: COLOURS.fire, size: 0.7, delay });
  if (kind === 'elite') effects.play(scorch, { from, colour: COLOURS.rust, size, delay });
}
