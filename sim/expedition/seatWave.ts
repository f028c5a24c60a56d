/** The wave that one seat meets. */
import type { WaveView } from '../api/expeditionView.ts';
import type { WaveGroup } from '../api/waveGroup.ts';
import { at } from '../lookup.ts';
import { withoutSalvage } from './salvage.ts';
import type { Expedition, Seat } from './state.ts';

/** Before its trade, its bounties and its lure. */
export function drawnGroupsOf({ wave, mixes }: Expedition, seat: Seat): WaveGroup[] {
  return mixes[seat.index] ?? wave.groups;
}

/** It carries no salvage once the seat has handed the round's one to a teammate. */
export function lureFor({ lure, trades }: Expedition, seat: Seat): WaveGroup | null {
  const isGiven = trades.some(({ from, to, group }) => from === seat.index && to !== null && group.salvage);
  return lure && isGiven ? withoutSalvage(lure) : lure;
}

/** Its drawn groups come first. Bounties set out with the last of them. A lure carries the round's one salvage. */
export function waveFor(match: Expedition, seat: Seat): WaveView {
  const { wave, trades } = match;
  const drawn = drawnGroupsOf(match, seat);
  const given = trades.find(({ from, to }) => from === seat.index && to !== null);
  const kept = drawn.filter((_, index) => index !== given?.index);
  const taken = trades.filter(({ to }) => to === seat.index).map(({ group, from }) => ({ ...group, from }));
  const second = Math.max(...drawn.map((group) => group.second));
  const bounties = seat.bounties.map(({ enemy, count, credits }, index) => ({
    enemy,
    count,
    gate: at(wave.openGates, index % wave.openGates.length),
    second,
    bounty: credits,
  }));
  const lure = seat.lured ? lureFor(match, seat) : null;
  const own = lure?.salvage ? kept.map(withoutSalvage) : kept;
  return { ...wave, groups: [...own, ...taken, ...bounties, ...(lure ? [lure] : [])] };
}
