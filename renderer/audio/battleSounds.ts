/** What a battle sounds like, as a pure function of its events. */
import type { Recipe } from '../../content/schema/sounds.ts';
import type { Voice } from '../../content/schema/parts.ts';
import { kitOfLook } from '../../sim/blueprint/catalogue.ts';
import { clamp, TICKS_PER_SECOND, TILE, toTicks } from '../../sim/measures.ts';
import type { BattleEvent, Frame, UnitFrame } from '../../sim/battle/view/frame.ts';
import { BEATS } from '../scene/actors/routines.ts';
import { SHOTS } from '../scene/effects/shots.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { isBossOrWarden } from '../store/subjects.ts';
import type { PlayedEvents } from '../store/playhead.ts';
import type { SoundRequest } from './Mixer.ts';
import { skillSounds } from './skillSounds.ts';
import { shownSounds } from './shownSounds.ts';

/** A shot whose impact has yet to be heard. */
export interface Shot {
  tick: number;
  from: number;
  to: number;
  voice: Voice;
}

const IMPACT_TICKS = toTicks(2.5);
const WIDEST_PAN = 0.6;
/** In semitones either way. A gun that repeats one sample exactly is tiring. */
const WAVER = 0.8;

export function hear(
  { events, frame, fallen = [], width }: PlayedEvents,
  inFlight: Shot[],
): { requests: SoundRequest[]; inFlight: Shot[] } {
  const requests: SoundRequest[] = [];
  let shots = inFlight;
  for (const event of events) {
    const unit = unitOf(event, event.type === 'death' ? [...fallen, ...frame.units] : frame.units);
    const pan = panOf('x' in event ? event.x : unit?.x, width);
    const isWeapon = event.type === 'shot' || event.type === 'hit';
    const semitones = isWeapon ? WAVER * Math.sin(event.tick + event.from) : 0;

    if (event.type === 'shot') shots = [...shots.filter((shot) => isLive(shot, event.tick)), event];
    const landed = event.type === 'hit' ? shotBehind(event, shots) : undefined;
    if (landed) shots = shots.filter((shot) => shot !== landed);

    const sound = landed ? weaponSoundsOf(landed, frame.units).impact : soundOf(event, unit, frame.units);
    if (sound)
      requests.push({ sound, pan, semitones, delay: landed ? untilSeenToLand(landed, event.tick) : 0 });
    if (event.type === 'deploy' && unit && isBossOrWarden(unit.look))
      requests.push({ sound: shownSounds().events.landed, pan, semitones, delay: BEATS.entrance });
    if (event.type === 'death' && event.how !== 'exit' && unit?.look.salvage)
      requests.push({ sound: shownSounds().events.salvaged, pan, semitones, delay: 0 });
  }
  return { requests, inFlight: shots };
}

/** What goes on for as long as the frame shows it: channels, and the alarm of a plot. */
export function loopsOf({ units }: Frame): Set<Recipe> {
  const loops = new Set<Recipe>();
  for (const { channel, plotting, look } of units) {
    if (plotting) loops.add(shownSounds().events.plot);
    const skill =
      channel === 0 ? undefined : skillSounds().get(kitOfLook(shownRuleset(), look).skill?.part ?? '');
    if (skill) loops.add(skill.channel);
  }
  return loops;
}

function isLive(shot: Shot, tick: number): boolean {
  return tick >= shot.tick && tick - shot.tick <= IMPACT_TICKS;
}

function shotBehind(hit: Extract<BattleEvent, { type: 'hit' }>, shots: Shot[]): Shot | undefined {
  if (hit.cause !== 'attack') return undefined;
  return shots.find((shot) => shot.from === hit.from && shot.to === hit.to && isLive(shot, hit.tick));
}

/** Most shots hit in the tick that they are fired in, and are then drawn on their way. */
function untilSeenToLand(shot: Shot, tick: number): number {
  return Math.max(0, SHOTS[shot.voice].flight - (tick - shot.tick) / TICKS_PER_SECOND);
}

function unitOf(event: BattleEvent, units: UnitFrame[]): UnitFrame | undefined {
  if (event.type === 'blast') return undefined;
  const id = 'unit' in event ? event.unit : event.type === 'hit' ? event.to : event.from;
  return units.find((unit) => unit.id === id);
}

function panOf(x: number | undefined, width: number): number {
  return x === undefined ? 0 : clamp((2 * (x / TILE + 0.5)) / width - 1, -1, 1) * WIDEST_PAN;
}

/** A shot names only its voice, so its weapon is the first of the shooter's with that voice. */
function weaponSoundsOf({ from, voice }: Shot, units: UnitFrame[]) {
  const { weapons, byWeapon } = shownSounds();
  const look = byWeapon.size > 0 ? units.find(({ id }) => id === from)?.look : undefined;
  const weapon = look && kitOfLook(shownRuleset(), look).weapons.find((each) => each.voice === voice);
  return byWeapon.get(weapon?.part ?? '') ?? weapons[voice];
}

function soundOf(event: BattleEvent, unit: UnitFrame | undefined, units: UnitFrame[]): Recipe | undefined {
  const kind = unit?.look.kind;
  switch (event.type) {
    case 'shot':
      return weaponSoundsOf(event, units).shot;
    case 'cast':
      return skillSounds().get(event.skill)?.cast;
    case 'burst':
      return shownSounds().bursts[event.element];
    case 'displace':
      return shownSounds().events[event.how];
    case 'deploy':
      return kind === 'machine' || kind === 'summon' ? shownSounds().events.deploy : undefined;
    case 'death':
      if (event.how !== 'destroyed')
        return event.how === 'exit' ? undefined : shownSounds().events[event.how];
      if (unit && isBossOrWarden(unit.look)) return shownSounds().events.toppled;
      return shownSounds().events[kind === 'machine' ? 'wrecked' : 'scrapped'];
    case 'blast':
    case 'art':
    case 'leak':
    case 'phase':
      return shownSounds().events[event.type];
    case 'pairRule':
      return shownSounds().events[event.status === 'beaten' ? 'art' : 'phase'];
    case 'hit':
    case 'repair':
    case 'flourish':
      return undefined;
  }
}
