/** The player's past runs. The app's window keeps them on its host; any other page, the last few in its browser. */
import { z } from 'zod';
import { formatDocument, type DocumentFormat } from '../../sim/protocol/documents.ts';
import type { Refusal } from '../../sim/protocol/refusal.ts';
import { fileNameOf, REPLAY, shelfSchema, type Replay, type Shelved } from '../../sim/protocol/replay.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { roomLink } from '../net/links.ts';
import { askHost, ownerToken, readDocument, writeDocument } from '../net/profile.ts';
import { postNotice } from '../store/connection.ts';
import { boardViewOf, useMatch } from '../store/match.ts';

/** A browser gives a page about 5 MB, which the Workshop's library shares. */
const KEPT_IN_BROWSER = 12;

const IN_BROWSER: DocumentFormat<Replay[]> = {
  name: 'replays',
  schema: z.array(REPLAY.schema),
  upgrades: [],
};

async function inBrowser(): Promise<Replay[]> {
  return (await readDocument(IN_BROWSER)) ?? [];
}

async function allBut(file: string): Promise<Replay[]> {
  return (await inBrowser()).filter((replay) => fileNameOf(replay) !== file);
}

async function askShelf(file: string, init?: RequestInit): Promise<Response> {
  const response = await askHost(`replays/${file}`, init);
  if (!response.ok) throw new Error(`the host answered ${response.status}`);
  return response;
}

/** The newest first. This and the others reject if the host cannot be asked. */
export async function listReplays(): Promise<Shelved[]> {
  if (ownerToken()) return shelfSchema.parse(await (await askShelf('')).json());
  return (await inBrowser()).map((replay) => ({ ...replay, file: fileNameOf(replay) }));
}

/** The text of its file. */
export async function fetchReplay(file: string): Promise<string> {
  if (ownerToken()) return (await askShelf(file)).text();
  const replay = (await inBrowser()).find((each) => fileNameOf(each) === file);
  if (!replay) throw new Error('it was deleted');
  return formatDocument(REPLAY, replay);
}

export async function deleteReplay(file: string): Promise<void> {
  await (ownerToken() ? askShelf(file, { method: 'DELETE' }) : store(await allBut(file)));
}

async function store(replays: Replay[]): Promise<void> {
  const refusal = await writeDocument(IN_BROWSER, replays.slice(0, KEPT_IN_BROWSER));
  if (refusal) throw new Error(String(refusal.values?.cause));
}

async function keepReplay(replay: Replay): Promise<void> {
  const file = fileNameOf(replay);
  if (ownerToken()) await askShelf(file, { method: 'PUT', body: formatDocument(REPLAY, replay) });
  else await store([replay, ...(await allBut(file))]);
}

/** The match that the page is in, as far as it has gone. */
export async function liveReplay(): Promise<{ replay: Replay } | { refusal: Refusal<string> }> {
  const link = roomLink();
  let text = '';
  const hear = (heard: string) => (text = heard);
  link?.socket.on('replay', hear);
  const refusal = await link?.request({ type: 'replay' });
  link?.socket.off('replay', hear);
  const reading = readReplay(text);
  return reading.ok ? reading : { refusal: refusal ?? { code: 'offline' } };
}

/** A host keeps the replays of its own rooms for its owner. Anyone else takes a copy when the match ends. */
export function keepFinishedRuns(): void {
  useMatch.subscribe((now, before) => {
    const hasEnded = boardViewOf(now)?.phase === 'results' && boardViewOf(before)?.phase !== 'results';
    const isKeptByHost = ownerToken() !== undefined && roomLink()?.origin === location.origin;
    if (!hasEnded || isKeptByHost) return;
    liveReplay()
      .then((live) => ('replay' in live ? keepReplay(live.replay) : undefined))
      .catch((error: unknown) => postNotice({ code: 'replayFailed', values: { cause: String(error) } }));
  });
}
