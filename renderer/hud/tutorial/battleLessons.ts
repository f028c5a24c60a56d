/** What to teach in a battle: first to read a machine's card, and later to give an order. */
import { content } from '../../../content/index.ts';
import { artOptions } from '../../../sim/battle/aiming.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import type { Frame, UnitFrame } from '../../../sim/protocol/frame.ts';
import type { SeatView } from '../../../sim/protocol/view.ts';
import { isRustUnit, takesOrdersFrom } from '../../scene/actors/subjects.ts';
import type { Gesture } from '../../store/interaction.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ROUNDS, type Lesson, type Target } from './lesson.ts';
import type { LessonId } from './text.ts';

interface Fight {
  round: number;
  seat: SeatView;
  frame: Frame | null;
  gesture: Gesture;
  hasCardOpen: boolean;
  learned: readonly LessonId[];
}

/** An order is taught once an enemy is this far inside the art's range, so that it is still there when the battle stops. */
const RANGE_MARGIN = 2;

/** Null where the ordinary coach says it well enough. */
export function battleLesson(fight: Fight): Lesson | null {
  const { round, seat, frame, gesture, hasCardOpen, learned } = fight;
  const machines = frame?.units.filter((unit) => takesOrdersFrom(unit, seat.seat)) ?? [];
  const [machine] = machines;
  if (round >= ROUNDS.ordering && !learned.includes('order')) return orderLesson(fight, machines);
  if (gesture.kind === 'ordering') return null;
  if (learned.includes('card')) return { id: 'watch', target: { on: 'control', control: 'skip' } };
  if (hasCardOpen)
    return { id: 'card', target: { on: 'control', control: 'sheet' }, isReading: true, holdsBattle: true };
  return { id: 'inspect', target: machine && targetOn(machine) };
}

function orderLesson({ seat, frame, gesture }: Fight, machines: UnitFrame[]): Lesson | null {
  const art = content.arts.get(content.tutorial.art);
  const foes = frame?.units.filter(isRustUnit) ?? [];
  const foeInReachOf = (machine: UnitFrame, max: number) => {
    const options = artOptions(seat.layout.plateau, { ...art, max }, tileOf(machine));
    return foes.find((foe) => options.some(({ tile, inSight }) => inSight && sameTile(tile, tileOf(foe))));
  };
  const caster = machines.find((machine) => foeInReachOf(machine, art.max - RANGE_MARGIN));

  if (gesture.kind !== 'ordering') {
    if (!caster) return { id: 'awaitOrder' };
    return {
      id: 'order',
      name: nameOf('art', art.id),
      target: { on: 'order', art: art.id },
      holdsBattle: true,
    };
  }
  if (gesture.art !== art.id) return null;
  const chosen = machines.find(({ id }) => id === gesture.unit);
  const aim = chosen ? foeInReachOf(chosen, art.max) : caster;
  return aim ? { id: chosen ? 'orderTile' : 'orderMachine', target: targetOn(aim), holdsBattle: true } : null;
}

function tileOf({ tileX, tileZ }: UnitFrame): Tile {
  return { x: tileX, z: tileZ };
}

function targetOn(unit: UnitFrame): Target {
  return { on: 'board', tile: tileOf(unit) };
}
