/** The player's past runs. The app's window keeps them on its host; any other page, in its browser. */
import { z } from 'zod';
import { create } from 'zustand';
import { formatDocument, parseDocument, type DocumentFormat } from '../../sim/stored/documents.ts';
import type { Refusal } from '../../sim/validation/refusal.ts';
import {
  fileNameOf,
  listedReplaySchema,
  outdoes,
  REPLAY,
  type Replay,
  type ListedReplay,
} from '../../sim/replay/format.ts';
import { ReplayIndex } from '../../sim/replay/listIndex.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { withoutPackedRuleset } from '../../sim/replay/replayRuleset.ts';
import { upgradeReplay } from '../../sim/replay/upgrade.ts';
import {
  browserCache,
  deleteFromBrowser,
  readFromBrowser,
  takeFromLocalStorage,
  textsInBrowser,
  updateInBrowser,
} from '../net/browserStore.ts';
import { roomLink } from '../net/links.ts';
import { askHost, ownerToken } from '../net/profile.ts';
import { refusalOf, Refused } from '../net/refused.ts';
import { postNotice } from '../store/connection.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import { keepRulesetInBrowser, openRulesetOf } from './rulesets.ts';
import { readOnly } from '../store/readOnly.ts';

const FOLDER = 'replays/';
const INDEX = 'replays.index';

/** How earlier versions kept a browser's replays: all in one document, each in version 1. */
const REPLAY_LIST: DocumentFormat<Replay[]> = {
  name: 'replays',
  schema: z.array(z.preprocess(upgradeReplay, REPLAY.schema)),
  upgrades: [],
};

/** What is already in IndexedDB is the later copy. */
async function splitReplayList(replays: Replay[]): Promise<void> {
  for (const old of replays)
    await updateInBrowser(REPLAY, (stored) => stored ?? old, FOLDER + fileNameOf(old));
}

/** The player has been told of a document that needs a newer game, and it hides none of the others. */
function unlessNewer(error: unknown): null {
  if (error instanceof Refused && error.refusal.code === 'documentNewer') return null;
  throw error;
}

/** The newest first. This and the others reject if the replays cannot be reached. */
export async function listReplays(): Promise<ListedReplay[]> {
  if (ownerToken()) return listedReplaySchema.array().parse(await (await askHost(FOLDER)).json());
  await takeFromLocalStorage(REPLAY_LIST, REPLAY_LIST.name, splitReplayList).catch(unlessNewer);
  const index = new ReplayIndex(await browserCache.read(INDEX));
  const stored = (await textsInBrowser(FOLDER)).map(({ name, text }) => ({
    file: name.slice(FOLDER.length),
    stamp: stampOf(text),
    read: () => readFromBrowser(REPLAY, name).catch(unlessNewer),
  }));
  const { listed, isChanged } = await index.update(stored);
  if (isChanged) await browserCache.write(INDEX, index.text);
  return listed;
}

/** A browser keeps no time of a change, but a replay's seal is a hash of all that is listed of it. */
function stampOf(text: string): string | null {
  const seal = /^"seal":"(\w+)"/.exec(text.slice(text.lastIndexOf('"seal"')))?.[1];
  return seal ? `${text.length} ${seal}` : null;
}

/** The text of its file, which is empty if it is gone. */
export async function fetchReplay(file: string): Promise<string> {
  if (ownerToken()) return (await askHost(FOLDER + file)).text();
  const replay = await readFromBrowser(REPLAY, FOLDER + file);
  return replay ? formatDocument(REPLAY, replay) : '';
}

async function keepReplay(replay: Replay, file = fileNameOf(replay)): Promise<void> {
  if (ownerToken()) await askHost(FOLDER + file, { method: 'PUT', body: formatDocument(REPLAY, replay) });
  else await keepInBrowser(replay, FOLDER + file);
}

/** Its ruleset is kept apart, once for all its replays. One that this game cannot open stays in the replay. */
async function keepInBrowser(replay: Replay, name: string): Promise<void> {
  const found = await openRulesetOf(replay);
  if (found.ok) await keepRulesetInBrowser(found.ruleset);
  const kept = found.ok ? withoutPackedRuleset(replay) : replay;
  await updateInBrowser(REPLAY, (stored) => (stored && outdoes(stored, replay) ? stored : kept), name);
}

export interface DeletedReplay {
  file: string;
  replay: Replay;
}

/** What this page has deleted and can put back, the latest last. */
const store = create<{ deleted: DeletedReplay[] }>(() => ({ deleted: [] }));

export const useDeletedReplays = readOnly(store);

export async function deleteReplay(file: string): Promise<void> {
  const reading = parseDocument(REPLAY, await fetchReplay(file));
  await (ownerToken() ? askHost(FOLDER + file, { method: 'DELETE' }) : deleteFromBrowser(FOLDER + file));
  if (reading.ok)
    store.setState(({ deleted }) => ({ deleted: [...deleted, { file, replay: reading.data }] }));
}

export async function restoreReplay(restored: DeletedReplay): Promise<void> {
  await keepReplay(restored.replay, restored.file);
  store.setState(({ deleted }) => ({ deleted: deleted.filter((each) => each !== restored) }));
}

/** The match that the page is in, as far as it has gone. It carries the room's ruleset. */
export async function liveReplay(): Promise<{ replay: Replay } | { refusal: Refusal<string> }> {
  const text = (await roomLink()?.replay()) ?? { code: 'offline' };
  if (typeof text !== 'string') return { refusal: text };
  const reading = readReplay(text);
  return reading.ok ? reading : { refusal: reading.fault };
}

/** A host keeps the replays of its own rooms for its owner. Anyone else takes a copy when the match ends. */
export function keepFinishedRuns(): void {
  useMatch.subscribe((now, before) => {
    const hasEnded = boardViewOf(now)?.phase === 'results' && boardViewOf(before)?.phase !== 'results';
    const isKeptByHost = ownerToken() !== undefined && roomLink()?.origin === location.origin;
    if (!hasEnded || isKeptByHost) return;
    liveReplay()
      .then((live) => ('replay' in live ? keepReplay(live.replay) : undefined))
      .catch((error: unknown) => postNotice({ code: 'replayFailed', values: { cause: causeOf(error) } }));
  });
}

function causeOf(error: unknown): string | number {
  const { code, values } = refusalOf(error, 'writeFailed');
  return values?.cause ?? code;
}
