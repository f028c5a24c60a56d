/** Runs that are just short of a big moment. */
import { advance } from '../../sim/expedition/advance.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { TILE, toTicks } from '../../sim/measures.ts';
import { copyMatch } from '../support/copyMatch.ts';

export function fightWhile(run, goesOn) {
  for (const { index } of run.seats) applyCommand(run, index, { type: 'ready', ready: true });
  while (run.battle && goesOn(run.battle)) advance(run);
  return run;
}

const MIDDLE = { x: 6, z: 3 };

const isGiant = ({ kit: { look } }) => look.kind === 'boss' || look.role === 'warden';

/** Its battle, `seconds` before the first event of this type that befalls a boss or a warden. */
export function beforeGiants(type, run, seconds) {
  const giants = new Set();
  const rehearsal = fightWhile(copyMatch(run), ({ over, fields: [{ events, teams }] }) => {
    for (const unit of teams[1].units.filter(isGiant)) giants.add(unit.id);
    if (events.some((event) => event.type === type && giants.has(event.unit))) return false;
    if (over) throw new Error(`This battle has no ${type} of a boss or a warden`);
    return true;
  });
  return fightWhile(run, ({ tick }) => tick < rehearsal.battle.tick - toTicks(seconds));
}

/** Of these boss rounds, the one whose boss falls nearest to the middle of the board, clear of the army's back ranks. */
export function withFallInTheOpen(runs) {
  const offCentre = runs.map((run) => {
    const { battle } = fightWhile(copyMatch(run), ({ over }) => !over);
    const fall = battle.fields[0].events.findLast(({ type }) => type === 'death');
    return battle.assault.bossHealth === 0
      ? Math.hypot(fall.x / TILE - MIDDLE.x, fall.z / TILE - MIDDLE.z)
      : Infinity;
  });
  return runs[offCentre.indexOf(Math.min(...offCentre))];
}

/** A prep in which the first offer makes a third copy. */
export function beforeMerge(run) {
  const [seat] = run.seats;
  const fielded = seat.pieces.filter(({ kind, place }) => kind === 'unit' && place.on === 'board');
  const [first, second] = fielded;
  for (const piece of [first, second])
    Object.assign(piece, { of: first.of, level: 1, items: [], refits: [] });
  seat.pieces = fielded.filter((piece) => piece === first || piece === second || piece.of !== first.of);
  seat.shop.wares[0] = { kind: 'unit', of: first.of };
  Object.assign(seat, { credits: 20, rewards: [], earthworks: [], bargains: [] });
  return run;
}

/** What makes a battle worth watching, by its events. */
const INTEREST = { shot: 1, blast: 1, cast: 4, death: 8 };

/** Its battle, `lead` seconds before the `seconds` in which the most happens. */
export function beforeThickOf(run, seconds, lead) {
  const scores = [];
  fightWhile(copyMatch(run), ({ over, fields: [{ events }] }) => {
    scores.push(events.reduce((sum, { type }) => sum + (INTEREST[type] ?? 0), 0));
    return !over;
  });
  const sums = scores.map((_, start) =>
    scores.slice(start, start + toTicks(seconds)).reduce((sum, score) => sum + score),
  );
  const start = sums.indexOf(Math.max(...sums));
  return fightWhile(run, ({ tick }) => tick < start - toTicks(lead));
}
