/** Which army the player means to field, and whom they mean to fight. */
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { SkirmishSeatView } from '../../../sim/api/skirmishView.ts';
import { builtInArmy } from '../../../sim/workshop/army.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { readLibrary, useLibrary } from '../../net/library.ts';
import { readOnly } from '../../store/readOnly.ts';
import { builtInText } from '../../text/skirmish.ts';
import { defaultChoice, type ArmyChoice } from './defaultChoice.ts';
import { identifyFielded, type Candidate, fingerprintOf } from './fieldedArmy.ts';
import { useCaps } from './useCaps.ts';

interface Choice {
  /** The page on which they are chosen is shown. */
  isOpen: boolean;
  /** Null until the player has picked one. */
  army: string | null;
  rival: string | null;
  /** The fingerprint of the candidate that this tab last mustered. */
  mustered: string | null;
}

const store = create<Choice>()(
  persist((): Choice => ({ isOpen: false, army: null, rival: null, mustered: null }), {
    name: 'last-plateau/army',
    storage: createJSONStorage(() => sessionStorage),
    partialize: ({ army, mustered }) => ({ army, mustered }),
  }),
);

/** The army outlasts a reload, as the tab's seat does. */
export const useChoice = readOnly(store);

export function showSkirmishSetup(isOpen: boolean): void {
  store.setState({ isOpen });
}

export function chooseArmy(army: string): void {
  store.setState({ army });
}

export function chooseRival(rival: string | null): void {
  store.setState({ rival });
}

/** The host has accepted this army's `muster` command. */
export function noteMustered(candidate: Candidate): void {
  store.setState({ army: candidate.id, mustered: fingerprintOf(candidate) });
}

export function builtInCandidates(): Candidate[] {
  return shownRuleset().armies.all.map((builtIn) => ({
    id: builtIn.id,
    isOwn: false,
    army: builtInArmy(builtIn, builtInText(builtIn.id, 'name')),
  }));
}

/** The player's own armies come first. `chosen` is undefined until the library has been read. */
export function useCandidates(): ArmyChoice & { candidates: Candidate[] } {
  const armies = useLibrary((library) => library.armies);
  const isKnown = useLibrary(({ status }) => status !== 'unread');
  const picked = useChoice((choice) => choice.army);
  const caps = useCaps();
  useEffect(() => void readLibrary(), []);
  const candidates = useMemo(
    () => [...armies.map((entry) => ({ ...entry, isOwn: true })), ...builtInCandidates()],
    [armies],
  );
  if (!isKnown) return { candidates, chosen: undefined };
  const chosen = candidates.find(({ id }) => id === picked);
  return { candidates, ...(chosen ? { chosen } : defaultChoice(candidates, caps)) };
}

/** A tab that comes to a match under way takes the army on the field for its choice. */
export function useFieldedArmy(player: SkirmishSeatView | undefined): void {
  const { candidates, chosen } = useCandidates();
  useEffect(() => {
    if (chosen && player?.army && player.builtIn === null && useChoice.getState().mustered === null)
      store.setState(identifyFielded(player, candidates, chosen));
  }, [player, candidates, chosen]);
}
