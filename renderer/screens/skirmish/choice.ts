/** Which army the player means to field, and whom they mean to fight. */
import { useEffect, useMemo } from 'react';
import { create } from 'zustand';
import { content } from '../../../content/index.ts';
import { builtInArmy, type Army } from '../../../sim/skirmish/army.ts';
import { readLibrary, useLibrary } from '../../store/library.ts';
import { builtInText } from '../../text/skirmish.ts';

interface Choice {
  /** The page on which they are chosen is shown. */
  isOpen: boolean;
  /** Null until the player has picked one. */
  army: string | null;
  rival: string | null;
}

export const useChoice = create<Choice>(() => ({ isOpen: false, army: null, rival: null }));

export function showSkirmishSetup(isOpen: boolean): void {
  useChoice.setState({ isOpen });
}

/** `id` is that of a library entry, or of a built-in army. */
export interface Candidate {
  id: string;
  isOwn: boolean;
  army: Army;
}

export function builtInCandidates(): Candidate[] {
  return content.armies.all.map((builtIn) => ({
    id: builtIn.id,
    isOwn: false,
    army: builtInArmy(builtIn, builtInText(builtIn.id, 'name')),
  }));
}

/** The player's own armies come first. `chosen` is undefined until the library has been read. */
export function useCandidates(): { candidates: Candidate[]; chosen: Candidate | undefined } {
  const armies = useLibrary((library) => library.armies);
  const isKnown = useLibrary(({ status }) => status !== 'unread');
  const picked = useChoice((choice) => choice.army);
  useEffect(() => void readLibrary(), []);
  const candidates = useMemo(
    () => [...armies.map((entry) => ({ ...entry, isOwn: true })), ...builtInCandidates()],
    [armies],
  );
  // The first rung is not lent unasked, or a newcomer's first fight would be against a mirror.
  const chosen =
    candidates.find(({ id }) => id === picked) ??
    candidates.find(({ id, army }) => army.units.length > 0 && id !== content.armies.all[0]?.id);
  return { candidates, chosen: isKnown ? chosen : undefined };
}
