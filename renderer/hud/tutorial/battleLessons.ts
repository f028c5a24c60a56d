/** What to teach in a battle: first to read a machine's card, and later to give an order. */
import { artOptions } from '../../../sim/battle/orders/aiming.ts';
import { HELPLESS } from '../../../sim/battle/statuses/statuses.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import type { Frame, UnitFrame } from '../../../sim/battle/view/frame.ts';
import { bitsOf } from '../../../sim/battle/statuses/statusBits.ts';
import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { isRustUnit, takesOrdersFrom } from '../../store/subjects.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Gesture } from '../../store/interaction.ts';
import { nameOf } from '../../text/describe/index.ts';
import type { Target } from '../coach/target.ts';
import { ROUNDS, type Lesson } from './lesson.ts';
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

const SKIP: Target = { on: 'control', control: 'skip' };

/** Null where the ordinary coach says it well enough. */
export function battleLesson(fight: Fight): Lesson | null {
  const { round, seat, frame, gesture, hasCardOpen, learned } = fight;
  const machines =
    frame?.units.filter((unit) => takesOrdersFrom(unit, { you: seat.seat, battle: null })) ?? [];
  const [machine] = machines;
  if (fieldedOf(seat.pieces).length === 0) return { id: 'emptyBoard', target: SKIP };
  if (frame && !machine) return { id: 'watch', target: SKIP };
  if (round >= ROUNDS.ordering && !learned.includes('order')) return orderLesson(fight, machines);
  if (gesture.kind === 'ordering') return null;
  // A newcomer presses whatever is pointed at, and the first battle is worth seeing.
  if (learned.includes('card')) return round === 1 ? { id: 'watch' } : { id: 'watch', target: SKIP };
  if (hasCardOpen)
    return { id: 'card', target: { on: 'control', control: 'sheet' }, isReading: true, holdsBattle: true };
  return { id: 'inspect', target: machine && targetOn(machine) };
}

function orderLesson({ seat, frame, gesture }: Fight, machines: UnitFrame[]): Lesson | null {
  const art = shownRuleset().arts.get(shownRuleset().tutorial.art);
  const foes = frame?.units.filter(isRustUnit) ?? [];
  const foeInReachOf = (machine: UnitFrame, max: number) => {
    const options = artOptions(seat.layout.plateau, { ...art, max }, tileOf(machine));
    return foes.find((foe) => options.some(({ tile, inSight }) => inSight && sameTile(tile, tileOf(foe))));
  };
  // These lessons hold the battle, so they must ask only for an order that would be accepted as things stand.
  const able = machines.filter(({ brownOut, statuses }) => !brownOut && !(bitsOf(statuses) & HELPLESS));
  const caster = able.find((machine) => foeInReachOf(machine, art.max - RANGE_MARGIN));
  const points = frame?.forces.find((force) => force.seat === seat.seat)?.commandPoints ?? art.points;

  if (gesture.kind !== 'ordering') {
    if (points < art.points) return { id: 'awaitPoints', name: nameOf('art', art.id) };
    if (!caster) return { id: 'awaitOrder' };
    return {
      id: 'order',
      name: nameOf('art', art.id),
      target: { on: 'order', art: art.id },
      holdsBattle: true,
    };
  }
  if (gesture.art !== art.id) return null;
  const chosen = able.find(({ id }) => id === gesture.unit);
  const aim = chosen ? foeInReachOf(chosen, art.max) : caster;
  return aim ? { id: chosen ? 'orderTile' : 'orderMachine', target: targetOn(aim), holdsBattle: true } : null;
}

function tileOf({ tileX, tileZ }: UnitFrame): Tile {
  return { x: tileX, z: tileZ };
}

function targetOn(unit: UnitFrame): Target {
  return { on: 'board', tile: tileOf(unit) };
}
