import { join } from 'node:path';
import { PROFILE_FORMATS } from '../../../sim/protocol/documents.ts';
import { DocumentFile } from './documentFile.ts';
import type { Tell } from './files.ts';

/** The owner's documents, by the name of their format. */
export type Profile = Map<string, DocumentFile<unknown>>;

export function openProfile(dataDir: string, tell: Tell): Profile {
  return new Map(
    PROFILE_FORMATS.map((format) => [
      format.name,
      new DocumentFile(format, join(dataDir, `${format.name}.json`), tell),
    ]),
  );
}
