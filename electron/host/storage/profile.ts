import { join } from 'node:path';
import { SETTINGS } from '../../../sim/settings/settings.ts';
import { PROFILE_FORMATS } from '../../../sim/stored/profile.ts';
import { DocumentFile } from './documentFile.ts';
import type { Notify } from './files.ts';
import { settingsIni } from './settingsIni.ts';

/** The owner's documents, by the name of their format. */
export type Profile = Map<string, DocumentFile<unknown>>;

export function openProfile(dataDir: string, notify: Notify): Profile {
  const files = [
    new DocumentFile(SETTINGS, join(dataDir, 'settings.ini'), notify, settingsIni(notify)),
    ...PROFILE_FORMATS.map(
      (format) => new DocumentFile(format, join(dataDir, `${format.name}.json`), notify),
    ),
  ];
  return new Map(files.map((file) => [file.format.name, file]));
}
