/** The liveries and beacons of the seats in the page's Expedition. A Skirmish's designs have paints of their own. */
import { create } from 'zustand';
import type { PlayerBeacon, PlayerLivery } from '../../content/schema/feats.ts';
import type { Cosmetics } from '../../sim/api/cosmetics.ts';
import type { RoomView } from '../../sim/protocol/room.ts';
import { ownRuleset } from '../shownRuleset.ts';
import { readOnly } from './readOnly.ts';

const store = create<{ bySeat: Cosmetics[] }>(() => ({ bySeat: [] }));

export const useCosmetics = readOnly(store);

export function showCosmetics(room: RoomView | null): void {
  const seats = room?.stage === 'match' && room.options.mode === 'expedition' ? room.seats : [];
  const bySeat = seats.map((_, index) => room?.members.find(({ seat }) => seat === index)?.cosmetics ?? {});
  if (JSON.stringify(bySeat) !== JSON.stringify(store.getState().bySeat)) store.setState({ bySeat });
}

/** One that this game does not know is the stock one. */
function rewardOf(seat: number, kind: keyof Cosmetics) {
  return ownRuleset().feats.find(store.getState().bySeat[seat]?.[kind] ?? '')?.unlocks;
}

export function liveryOfSeat(seat: number): PlayerLivery | undefined {
  const reward = rewardOf(seat, 'livery');
  return reward?.kind === 'livery' ? reward : undefined;
}

export function beaconOfSeat(seat: number): PlayerBeacon | undefined {
  const reward = rewardOf(seat, 'beacon');
  return reward?.kind === 'beacon' ? reward : undefined;
}
