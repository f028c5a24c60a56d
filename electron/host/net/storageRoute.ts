/** The owner's routes for the data folder as a whole: what is unsaved, what is newer, and runs that were saved elsewhere. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { NewerFile } from '../../../sim/protocol/storage.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Replays } from '../storage/replays.ts';
import { RUN } from '../storage/snapshot.ts';
import type { UnsavedFiles } from '../storage/unsaved.ts';
import { readDocument } from './readDocument.ts';
import { respond } from './respond.ts';

export const STORAGE_PATH = 'storage/';
const UNSAVED_PATH = 'unsaved/';

export interface Storage {
  rooms: Rooms;
  replays: Replays;
  unsaved: UnsavedFiles;
}

export async function serveStorage(
  storage: Storage,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (request.method !== (name === 'runs' ? 'POST' : 'GET')) return respond(response, 405);
  if (name === 'runs') return importRun(storage.rooms, request, response);
  if (name === 'newer') return respond(response, 200, await newerFiles(storage));
  if (name === UNSAVED_PATH) return respond(response, 200, await storage.unsaved.retry());
  const file =
    name.startsWith(UNSAVED_PATH) && (await storage.unsaved.textOf(name.slice(UNSAVED_PATH.length)));
  return file ? respond(response, 200, file) : respond(response, 404);
}

async function newerFiles({ rooms, replays }: Storage): Promise<NewerFile[]> {
  const runs = [...rooms.saves.values()].filter(({ isNewer }) => isNewer);
  return [
    ...runs.map(({ code }) => ({ format: 'run', file: code })),
    ...(await replays.listNewer()).map((file) => ({ format: 'replay', file })),
  ];
}

async function importRun(rooms: Rooms, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const snapshot = await readDocument(RUN, request, response);
  if (!snapshot) return;
  const refusal = await rooms.queue.add(() => rooms.import(snapshot));
  if (!refusal) return respond(response, 204);
  return respond(response, refusal.code === 'tooManySaves' ? 507 : 422, refusal);
}
