/** A run in which a gamepad has one of everything to do. */
import { moveOptions } from '../../sim/battle/orders/aiming.ts';
import { fieldedOf } from '../../sim/expedition/pieces/holdings.ts';
import { prepBeforeWarden } from '../support/actEnd.ts';
import { ruleset } from '../support/ruleset.ts';
import { rackPartFor } from './refits.ts';

/**
 * The last prep of an act, with life to outlast any battle and credits that would be lost. One machine waits on the
 * bench, the rack holds a part that has one place on another, and the shop's first card is a machine that merges with none.
 */
export function prepForGamepad() {
  const run = prepBeforeWarden(1);
  const [seat] = run.seats;
  const pieces = fieldedOf(seat.pieces).map((unit) => ({ ...unit, refits: [] }));
  Object.assign(seat, {
    pieces,
    rack: [],
    rewards: [],
    earthworks: [],
    prizes: [],
    life: 90,
    maxLife: 90,
    credits: 40,
  });
  const others = [...pieces];
  const refit = rackPartFor(seat, others, 1);
  const [benched] = others;
  benched.place = { on: 'bench', slot: 0 };
  const stranger = ruleset.units.all.find(({ id }) => pieces.every(({ of }) => of !== id));
  seat.shop.wares[0] = { kind: 'unit', of: stranger.id };
  return { run, benched: benched.id, refit };
}

/** A machine of the frame that can be ordered to move, and a tile that it can reach. */
export function moveIn(layout, frame) {
  const goalOf = ({ id }) => moveOptions(ruleset, layout, frame, id)[0];
  const unit = frame.units.find((each) => each.piece > 0 && goalOf(each));
  return { unit, goal: goalOf(unit) };
}
