import { PACKS_PATH, type LanguageFile } from '../../sim/packs/listed.ts';
import { setInstalledLanguages } from '../text/packLines.ts';

/** Makes the languages of the host's packs available. Without an answer, the page has only those that it had. */
export async function fetchPackLanguages(): Promise<void> {
  const files: unknown = await fetch(`${PACKS_PATH}/languages`)
    .then((response) => response.json())
    .catch(() => null);
  if (Array.isArray(files)) setInstalledLanguages(files as LanguageFile[]);
}
