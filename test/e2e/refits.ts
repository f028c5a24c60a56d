/** Runs in which a browser test is sure to have parts, and machines that take them. */
import campaign from '../../content/text/en/campaign.json';
import roster from '../../content/text/en/roster.json';
import { fieldedOf, gainPart } from '../../sim/expedition/pieces/holdings.ts';
import { objectionToRefit, slotsFor } from '../../sim/expedition/queries/refitting.ts';
import { viewOf } from '../../sim/expedition/view.ts';
import { foughtOut } from '../support/actEnd.ts';
import { copyMatch } from '../support/copyMatch.ts';
import { ruleset } from '../support/ruleset.ts';
import { search, takeOverIfAlive } from './seeds.ts';

const PART_TEXT = { ...roster.parts, ...campaign.parts };

const openSlotsOf = ({ layout }, unit, part) =>
  slotsFor(ruleset, unit, part).filter((slot) => !objectionToRefit(ruleset, layout, unit, part, slot));

const refitOf = (seat, unit, part) => ({
  part,
  name: PART_TEXT[part].name,
  unit: unit.id,
  slots: openSlotsOf(seat, unit, part),
});

/** Puts a part on the rack that has so many places on one of these machines. Takes that machine off the list. */
export function rackPartFor(seat, machines, slots) {
  for (const [index, unit] of machines.entries()) {
    const fits = ({ id }) =>
      openSlotsOf(seat, unit, id).length === slots && seat.rack.every(({ of }) => of !== id);
    const part = ruleset.refits.all.find(fits)?.id;
    if (!part) continue;
    gainPart(seat, part);
    machines.splice(index, 1);
    return refitOf(seat, unit, part);
  }
  return null;
}

let found;

/**
 * A prep after the first warden, on the last point of life, whose battle is won and yields `salvaged`. The rack holds
 * `plain`, which has one place on its machine, and `twoSlots`, which has two.
 */
export function prepBeforeSalvage() {
  found ??= findPrep();
  return { ...found, run: copyMatch(found.run) };
}

function findPrep() {
  const [firstWarden] = ruleset.expedition.lengths.full.acts;
  return search('salvage that fits a machine', (seed) => {
    const run = takeOverIfAlive(firstWarden + 1, seed, 'easy')?.run;
    if (!run) return null;
    const [seat] = run.seats;
    const part = viewOf(run, 0).seats[0].wave.groups.find(({ salvage }) => salvage)?.salvage;
    const pieces = fieldedOf(seat.pieces).map((unit) => ({ ...unit, refits: [] }));
    Object.assign(seat, { pieces, rack: [], rewards: [], earthworks: [], life: 1 });
    run.hadLastStand = true;

    const taker = part && pieces.find((unit) => openSlotsOf(seat, unit, part).length === 1);
    const others = pieces.filter((unit) => unit !== taker);
    const [twoSlots, plain] = [rackPartFor(seat, others, 2), rackPartFor(seat, others, 1)];
    if (!taker || !twoSlots || !plain) return null;
    const after = foughtOut(run);
    const isSalvaged = after.seats[0].rack.filter(({ of }) => of === part).length === 1;
    const isNew = seat.rack.every(({ of }) => of !== part);
    return (
      after.phase === 'prep' &&
      isSalvaged &&
      isNew && { run, salvaged: refitOf(seat, taker, part), plain, twoSlots }
    );
  });
}
