import entries from '../../content/text/en/storage.json';
import { t, type Values } from './i18n.ts';
import type { KeysOf } from './ui.ts';

/** The text about the host's data folder. */
export function storageText(key: KeysOf<typeof entries>, values?: Values): string {
  return t(`storage:${key}`, withCauseInWords(values));
}

/** The host gives a failure's cause as the system's code, which few players can read. */
export function withCauseInWords(values?: Values): Values | undefined {
  const cause = String(values?.cause);
  return Object.hasOwn(entries.causes, cause) ? { ...values, cause: t(`storage:causes.${cause}`) } : values;
}
