/** Finds seeds on which a browser test's situation is sure to arise, whatever the content's numbers are today. */
import { takeOverAt } from '../../electron/cli/takeOver.ts';
import { stepOf } from '../../sim/challenge/steps.ts';
import { frameOf } from '../../sim/battle/view/buildFrame.ts';
import { advance } from '../../sim/expedition/advance.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { viewOf } from '../../sim/expedition/view.ts';
import { toTicks } from '../../sim/measures.ts';
import { copyMatch } from '../support/copyMatch.ts';
import { ruleset } from '../support/ruleset.ts';
import { freeGroundOf } from './ground.ts';

export function search(what, attempt) {
  for (let seed = 1; seed <= 100; seed++) {
    const found = attempt(String(seed));
    if (found) return found;
  }
  throw new Error(`No seed up to 100 has ${what}`);
}

/** A run whose first shop, after its first doctrine, has a machine and an item that can both be paid for. */
export function affordableOpening() {
  return search('an affordable machine and item', (seed) => {
    const seats = [{ name: 'Player', kind: 'human' }];
    const match = createExpedition(ruleset, {
      seed,
      difficulty: 'normal',
      length: 'full',
      seats,
      timers: false,
    });
    applyCommand(match, 0, { type: 'ready', ready: true });
    applyCommand(match, 0, { type: 'pick', choice: viewOf(match, 0).draft.choices[0].id });
    const {
      own,
      seats: [seat],
    } = viewOf(match, 0);
    const cost = ['unit', 'item'].reduce(
      (sum, kind) => sum + own.offers.find((offer) => offer.kind === kind).price,
      0,
    );
    return cost <= seat.credits && seat.pieces.length === 0 && seed;
  });
}

const preps = new Map();

/** The host's options for a prep that a bot has reached on easy. Each round is played up to once. */
export function prepOf(round) {
  if (!preps.has(round)) {
    const reached = search(`a bot that reaches round ${round}`, (seed) =>
      takeOverIfAlive(round, seed, 'easy'),
    );
    preps.set(round, reached);
  }
  const { run, recording } = preps.get(round);
  return { run: copyMatch(run), recording: structuredClone(recording) };
}

/** The host's options for a prep with a machine on the board that can walk, and free ground beside it. */
export function prepWithWalker() {
  return search('a machine that walks', (seed) => {
    const begun = takeOverIfAlive(5, seed, 'easy');
    if (!begun) return null;
    // Earthworks that wait would take the first click on the board.
    begun.run.seats[0].earthworks = [];
    const match = copyMatch(begun.run);
    const ground = freeGroundOf(viewOf(match, 0).seats[0]);
    const canStep = ({ look, move, tileX, tileZ }) =>
      look.kind === 'machine' &&
      move > 0 &&
      ground.some(({ x, z }) => Math.abs(tileX - x) + Math.abs(tileZ - z) === 1);
    applyCommand(match, 0, { type: 'ready', ready: true });
    return frameOf(match.battle, 0, []).units.some(canStep) && begun;
  });
}

/** The host's options for a prep with two merge rewards, a machine that is full of items, and one more item. */
export function prepWithRewardsAndFullMachine() {
  const { run } = prepOf(3);
  const [seat] = run.seats;
  const machine = seat.pieces.find(({ kind, place }) => kind === 'unit' && place.on === 'board');
  const [spare, ...worn] = ruleset.items.all.map(({ id }) => id);
  machine.items = worn
    .slice(0, ruleset.expedition.room.itemsPerUnit)
    .map((part) => ({ part, level: 1, paid: 0 }));
  const item = {
    id: seat.nextPiece++,
    kind: 'item',
    of: spare,
    level: 1,
    paid: 0,
    place: { on: 'bench', slot: 0 },
  };
  seat.pieces = [machine, item];
  seat.rewards = [[machine.of], [machine.of]];
  return { run };
}

/** A run that is paused in a battle, once a wreck in its last seconds and a gauge have been on the field together for a while. */
export function wreckAndGauge() {
  return search('a wreck and a gauge at once', (seed) => {
    const run = takeOverIfAlive(8, seed, 'normal')?.run;
    if (!run) return null;
    applyCommand(run, 0, { type: 'ready', ready: true });
    for (let ticks = 0; run.battle && !run.battle.over; advance(run)) {
      const { units } = frameOf(run.battle, 0, []);
      const hasBoth =
        units.some(({ wreck }) => wreck?.waiting === 'timer' && wreck.seconds <= 5) &&
        units.some(({ gauge }) => gauge);
      ticks = hasBoth ? ticks + 1 : 0;
      if (ticks < toTicks(2)) continue;
      run.fight.paused = true;
      return run;
    }
    return null;
  });
}

export function takeOverIfAlive(round, seed, difficulty) {
  try {
    return takeOverAt(ruleset, round, seed, stepOf({ difficulty }));
  } catch (error) {
    if (error.message.startsWith('The bot lost')) return null;
    throw error;
  }
}

/** A solo run whose first shop, after the first doctrine on offer is taken, holds this signature machine. */
export function seedOffering(machine) {
  return search('a first shop that offers it', (seed) => {
    const seats = [{ name: 'Player', kind: 'human', signatures: [machine] }];
    const match = createExpedition(ruleset, {
      seed,
      difficulty: 'normal',
      length: 'full',
      seats,
      timers: false,
    });
    applyCommand(match, 0, { type: 'ready', ready: true });
    applyCommand(match, 0, { type: 'pick', choice: viewOf(match, 0).draft.choices[0].id });
    const [{ shop, signatures }] = match.seats;
    return shop.wares.some((ware) => ware?.of === signatures[0]) && seed;
  });
}
