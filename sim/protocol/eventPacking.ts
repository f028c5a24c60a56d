import { VOICES } from '../../content/schema/parts.ts';
import { DAMAGE_TYPES } from '../../content/schema/terms.ts';
import { at, placeIn } from '../lookup.ts';
import { HIT_CAUSES, type BattleEvent } from '../battle/view/frame.ts';

/** The three commonest events are packed as numbers. */
export type WireEvent = number[] | BattleEvent;

const SHOT = 0;
const HIT = 1;
const REPAIR = 2;

export function packEvent(event: BattleEvent, now: number): WireEvent {
  const age = now - event.tick;
  if (event.type === 'shot') return [SHOT, age, event.from, event.to, placeIn(VOICES, event.voice)];
  if (event.type === 'repair') return [REPAIR, age, event.from, event.to, event.amount];
  if (event.type !== 'hit') return event;
  return [
    HIT,
    age,
    event.from,
    event.to,
    event.amount,
    placeIn(DAMAGE_TYPES, event.damage),
    placeIn(HIT_CAUSES, event.cause),
  ];
}

export function unpackEvent(event: WireEvent, now: number): BattleEvent {
  if (!Array.isArray(event)) return event;
  const common = { tick: now - at(event, 1), from: at(event, 2), to: at(event, 3) };
  const value = at(event, 4);
  if (event[0] === SHOT) return { ...common, type: 'shot', voice: at(VOICES, value) };
  if (event[0] === REPAIR) return { ...common, type: 'repair', amount: value };
  return {
    ...common,
    type: 'hit',
    amount: value,
    damage: at(DAMAGE_TYPES, at(event, 5)),
    cause: at(HIT_CAUSES, at(event, 6)),
  };
}
