/**
 * The packs that are turned on in the new-run dialog or the Skirmish setup. For as long as that is open the page shows
 * their ruleset, so that it offers their twists, plans and armies. Closing it forgets them.
 */
import { create } from 'zustand';
import type { Ruleset } from '../../../content/ruleset.ts';
import { useDialog } from '../../kit/dialogs.ts';
import { showRefusal } from '../../kit/notices.ts';
import { defaultPacks, listPacks, previewRuleset } from '../../net/packs.ts';
import { useConnection } from '../../store/connection.ts';
import { coverFeeds } from '../../store/matchFeeds.ts';
import { readOnly } from '../../store/readOnly.ts';
import { useRoom } from '../../store/room.ts';
import { useChoice } from '../armyChoice/store.ts';

interface PackChoice {
  /** Undefined until the host's own choice is known, which a run that starts meanwhile is given. */
  packs: string[] | undefined;
  ruleset: Ruleset | null;
}

const UNCHOSEN: PackChoice = { packs: undefined, ruleset: null };
const store = create(() => UNCHOSEN);

export const usePackChoice = readOnly(store);

function isSetupOpen(): boolean {
  return useDialog.getState().open === 'newRun' || useChoice.getState().isOpen;
}

/** Call it when a setup opens. */
export async function offerPacks(): Promise<void> {
  if (store.getState().packs) return;
  const packs = await defaultPacks();
  if (packs && isSetupOpen() && !store.getState().packs) await choosePacks(packs);
}

export async function choosePacks(packs: string[]): Promise<void> {
  store.setState({ packs });
  const ruleset = packs.length > 0 ? await previewRuleset(packs) : null;
  if (store.getState().packs !== packs) return;
  if (ruleset && 'code' in ruleset) {
    showRefusal(ruleset);
    store.setState(({ ruleset: shown }) => ({ packs: shown?.packs.map(({ id }) => id) ?? [] }));
  } else store.setState({ ruleset, packs: ruleset?.packs.map(({ id }) => id) ?? [] });
}

let cover: { ruleset: Ruleset; lift: () => void } | null = null;

/** The Skirmish setup stays open behind its match, which has a ruleset of its own. */
function showChoice(): void {
  if (!isSetupOpen() && store.getState().packs) return store.setState(UNCHOSEN);
  const ruleset = useRoom.getState().room ? null : store.getState().ruleset;
  if (ruleset === (cover?.ruleset ?? null)) return;
  const earlier = cover;
  cover = ruleset && { ruleset, lift: coverFeeds(ruleset) };
  earlier?.lift();
}

for (const source of [store, useDialog, useChoice, useRoom]) source.subscribe(showChoice);

useConnection.subscribe(({ notices }, before) => {
  const latest = notices.at(-1);
  if (!latest || before.notices.includes(latest) || !['packsReloaded', 'packMistake'].includes(latest.code))
    return;
  void listPacks();
  const { packs } = store.getState();
  if (packs && latest.code === 'packsReloaded') void choosePacks([...packs]);
});
