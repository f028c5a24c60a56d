/** Marks at work: strikes land, missiles home, glyphs pulse and traps wait. */
import { otherSide, SIDES, type Side } from '../../board/tile.ts';
import { runPayload } from '../effects/steps.ts';
import { TICKS_PER_SECOND } from '../../measures.ts';
import { isAt, isWithin, moveToward } from '../movement/distance.ts';
import type { Mark } from '../state.ts';
import { allOf } from '../movement/nearby.ts';
import { notify, type Tick } from '../tick.ts';
import { isFlying, standingById, unitById } from '../units/units.ts';
import { mayDecide } from '../work.ts';

export function runMarks(tick: Tick): void {
  for (const side of SIDES) {
    const team = tick.field.teams[side];
    if (team.marks.length === 0) continue;
    // Running one can place another, which the loop then reaches and keeps.
    const kept: Mark[] = [];
    for (const mark of team.marks)
      if (mark.from === tick.now || !mayDecide(tick, side) || runMark(tick, side, mark)) kept.push(mark);
    team.marks = kept;
  }
}

/** Returns whether the mark stays. */
function runMark(tick: Tick, side: Side, mark: Mark): boolean {
  switch (mark.kind) {
    case 'art': {
      const { holder, source } = mark.payload;
      tick.field.events.push({
        tick: tick.now,
        type: 'art',
        unit: holder,
        art: source.id,
        x: mark.x,
        z: mark.z,
      });
      runPayload(tick, mark.payload, mark);
      const caster = standingById(tick.field, holder);
      if (caster) notify(tick, caster, 'art', null);
      return false;
    }
    case 'landing':
      if (standingById(tick.field, mark.payload.holder)) runPayload(tick, mark.payload, null);
      return false;
    case 'strike':
      return tick.now < mark.until || goOff(tick, mark);
    case 'missile': {
      const target = unitById(tick.field, mark.payload.other) ?? mark;
      moveToward(mark, target, mark.speed);
      return !isAt(mark, target) || goOff(tick, mark);
    }
    case 'glyph':
      if ((tick.now - mark.from) % TICKS_PER_SECOND === 1) runPayload(tick, mark.payload, mark);
      return tick.now < mark.until;
    case 'trap': {
      const intruder = allOf(tick, otherSide(side)).find(
        (foe) => !isFlying(foe) && isWithin(mark, foe, mark.radius),
      );
      if (!intruder) return tick.now < mark.until;
      return goOff(tick, { ...mark, payload: { ...mark.payload, other: intruder.id } });
    }
  }
}

function goOff(tick: Tick, mark: Mark): false {
  const { x, z, radius } = mark;
  tick.field.events.push({ tick: tick.now, type: 'blast', x, z, radius });
  runPayload(tick, mark.payload, mark);
  return false;
}
