/** What the owner's page may ask about its host's data folder. Each rejects with the host's refusal. */
import { z } from 'zod';
import { TOO_LARGE } from '../../sim/stored/documents.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { newerFileSchema, unsavedSchema, type NewerFile, type Unsaved } from '../../sim/protocol/storage.ts';
import { download } from '../download.ts';
import { refreshSaves } from './links.ts';
import { askHost } from './profile.ts';
import { Refused } from './refused.ts';

/** The host tries each write again before it answers. */
export async function listUnsaved(): Promise<Unsaved[]> {
  return z.array(unsavedSchema).parse(await (await askHost('storage/unsaved/')).json());
}

export async function downloadUnsaved({ kind, name }: Unsaved): Promise<void> {
  const text = await (await askHost(`storage/unsaved/${name}`)).text();
  download(kind === 'run' ? `${name}.run.json` : name, text);
}

export async function importRun(file: Blob): Promise<void> {
  if (file.size > LIMITS.documentBytes) throw new Refused(TOO_LARGE.refusal);
  await askHost('storage/runs', { method: 'POST', body: await file.text() });
  await refreshSaves();
}

export async function listNewerFiles(): Promise<NewerFile[]> {
  return z.array(newerFileSchema).parse(await (await askHost('storage/newer')).json());
}
