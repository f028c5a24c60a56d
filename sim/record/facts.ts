/** What is counted of one seat in a finished run. */
import type { Fact } from '../../content/schema/feats.ts';
import type { PieceOf, RoundRecord } from '../api/expeditionView.ts';
import { totalOf } from '../battle/outcome/totals.ts';
import { recruitOf, signingOf } from '../blueprint/recruits.ts';
import { activeBondsOf } from '../expedition/bonds.ts';
import type { Expedition, Seat } from '../expedition/state.ts';

type Battle = RoundRecord['seats'][number];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const most = (values: number[]) => Math.max(0, ...values);
const howMany = <Value>(values: Value[], fits: (value: Value) => unknown) => values.filter(fits).length;

export function boardOf({ pieces }: Seat): PieceOf<'unit'>[] {
  return pieces.filter((piece) => piece.kind === 'unit').filter(({ place }) => place.on === 'board');
}

export function battlesOf(history: RoundRecord[], { index }: Seat): Battle[] {
  return history.flatMap(({ seats }) => seats[index] ?? []);
}

export function factsOf(match: Expedition, seat: Seat): Record<Fact, number> {
  const battles = battlesOf(match.history, seat);
  const tallies = battles.map(totalOf);
  return {
    lifeLost: sum(battles.map(({ lost }) => lost)),
    lifeLeft: seat.life,
    lastStands: Number(match.hadLastStand),
    kills: sum(tallies.map(({ kills }) => kills)),
    dealt: sum(tallies.map(({ dealt }) => dealt)),
    rerolls: seat.deeds.rerolls,
    merges: seat.deeds.merges,
    salvage: sum(battles.map(({ salvage }) => salvage.length)),
    lures: howMany(battles, ({ challenges }) => challenges?.lure),
    objectives: howMany(battles, ({ challenges }) => challenges?.objective),
    harderSites: howMany(match.sites, ({ harder }) => harder),
    champion: championShareOf(match, seat),
    ...factsOfArmies(match, battles),
    ...factsOfBoard(match, seat),
    ...factsOfTeamwork(match, seat),
  };
}

function championShareOf({ history }: Expedition, { index }: Seat): number {
  const assault = history.find(({ kind }) => kind === 'assault')?.seats[index];
  const all = assault ? totalOf(assault).dealt : 0;
  return assault && all > 0 ? Math.floor((100 * most(assault.machines.map(({ dealt }) => dealt))) / all) : 0;
}

/** Taken over every battle, so that selling before the last one hides nothing. */
function factsOfArmies({ ruleset }: Expedition, battles: Battle[]) {
  const armies = battles.map(({ machines }) =>
    machines.map(({ look }) => look).filter(({ kind }) => kind === 'machine'),
  );
  return {
    mostMachines: most(armies.map((army) => army.length)),
    topRank: most(armies.flat().map(({ rank }) => rank)),
    topTier: most(armies.flat().map(({ id }) => recruitOf(ruleset, id).tier)),
    mostItems: most(armies.map((army) => sum(army.map(({ items }) => items.length)))),
  };
}

function factsOfBoard({ ruleset }: Expedition, seat: Seat) {
  const board = boardOf(seat);
  const recruits = board.map(({ of }) => recruitOf(ruleset, of));
  const gaits = recruits
    .map(({ chassis }) => ruleset.parts.get(chassis))
    .flatMap((part) => (part.kind === 'chassis' ? part.locomotion : []));
  const bonds = activeBondsOf(ruleset, seat);
  return {
    machines: board.length,
    thirdRanks: howMany(board, ({ level }) => level === 3),
    foundries: new Set(recruits.map(({ foundry }) => foundry)).size,
    fixed: howMany(gaits, (gait) => gait === 'fixed'),
    airborne: howMany(gaits, (gait) => gait === 'hover' || gait === 'flyer'),
    refits: sum(board.map(({ refits = [] }) => refits.length)),
    signatures: howMany(board, ({ of }) => signingOf(of)),
    bonds: bonds.length,
    layers: most(bonds.map(({ layers }) => layers)),
  };
}

function factsOfTeamwork({ history, seats }: Expedition, seat: Seat) {
  const given = history
    .flatMap((record) => record.seats.flatMap(({ help = [] }) => help))
    .filter(({ by }) => by === seat.index);
  return {
    teammates: seats.length - 1,
    gifts: seat.deeds.gifts,
    groupsTaken: howMany(given, ({ kind }) => kind === 'group'),
    rescues: sum(given.map((help) => ('kills' in help ? help.kills : 0))),
  };
}
