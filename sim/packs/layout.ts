/** What a file of a pack is for, by its path. */
import { SETTING_FILES } from '../../content/load.ts';
import { SOUND_FILES } from '../../content/sounds.ts';
import { KINDS, type Kind } from '../checks/location.ts';

export const MANIFEST_FILE = 'pack.json';

/** The folders that the game reads. Whatever lies elsewhere is the maker's own business. */
const FOLDERS = ['data', 'text', 'shapes', 'sounds'];

export type FileRole =
  /** A list of entries. */
  | { role: 'entries'; kind: Kind }
  /** Shapes by id. */
  | { role: 'shapes' }
  /** One object, which is merged into the game's file of that path. `kind` and `id` name it in the list of changes. */
  | { role: 'fields'; kind: 'tuning' | 'colours' | 'icons' | 'sounds' | 'text'; id: string };

/** The language is a tag such as `de`, `pt-BR` or `zh-Hant`. */
const TEXT_PATH = /^text\/([a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2}|-\d{3})?)\/(?!constructor)[a-zA-Z]+$/;

export function roleOf(path: string): FileRole | null {
  if (!path.endsWith('.json')) return null;
  const stem = path.slice(0, -'.json'.length);
  const [folder, name = ''] = stem.split('/');
  const kind = KINDS.find((each) => each === name);
  const [, language] = TEXT_PATH.exec(stem) ?? [];
  if (stem === 'icons') return { role: 'fields', kind: 'icons', id: stem };
  if (stem === 'shapes/colours') return { role: 'fields', kind: 'colours', id: name };
  if (folder === 'shapes' && name) return { role: 'shapes' };
  if (language) return { role: 'fields', kind: 'text', id: language };
  if (Object.hasOwn(SOUND_FILES, path)) return { role: 'fields', kind: 'sounds', id: name };
  if (folder !== 'data') return null;
  if (kind) return { role: 'entries', kind };
  const isSetting = Object.hasOwn(SETTING_FILES, path.slice('data/'.length));
  return isSetting ? { role: 'fields', kind: 'tuning', id: name } : null;
}

/** What the game would have read in that folder. */
export function expectedBeside(path: string): string {
  const folder = path.split('/')[0]?.toLowerCase();
  if (folder === 'data')
    return `data/ holds ${Object.keys(SETTING_FILES).join(', ')}, and KIND.json or KIND/*.json for ${KINDS.join(', ')}`;
  if (folder === 'text') return 'text/ holds LANGUAGE/NAME.json, such as en/roster.json or pt-BR/ui.json';
  if (folder === 'sounds') return `sounds are recipes in ${Object.keys(SOUND_FILES).join(', ')}`;
  if (folder === 'shapes') return 'shapes/ holds .json files';
  return `a pack holds ${MANIFEST_FILE}, icons.json and the folders ${FOLDERS.join(', ')}`;
}

export function isInReadFolder(path: string): boolean {
  return FOLDERS.some((folder) => path.toLowerCase().startsWith(`${folder}/`));
}

/** What systems, editors and `pack new` leave about. It is passed over without a word. */
export function isStray(path: string): boolean {
  return /(^|\/)(\.|__MACOSX(\/|$)|Icon\r$)|(^|\/)(thumbs\.db|desktop\.ini)$|~$|\.schema\.json$/i.test(path);
}

/** Only such a file's bytes are ever read. Of the others, the name is enough. */
export function isWorthReading(path: string): boolean {
  return path.endsWith('.json') && !isStray(path);
}

/** Null if the path stays inside the pack. */
export function objectionToPath(path: string): string | null {
  if (/^(\/|[a-z]:)/i.test(path)) return 'is an absolute path, and a pack holds only its own files';
  return path.split('/').includes('..') ? 'leads out of the pack by ".."' : null;
}
