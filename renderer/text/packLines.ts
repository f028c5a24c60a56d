/** The lines that packs lay over the catalogue: those of the shown ruleset, and the languages that are installed. */
import { create } from 'zustand';
import type { LanguageFile } from '../../sim/packs/listed.ts';

/** A character that is taken out of a pack's lines, and that the game's own do not have. */
export const IN_NO_LINE = '\0';

let installed: readonly LanguageFile[] = [];
let ofRuleset: readonly LanguageFile[] = [];

const store = create(() => ({ lines: new Map<string, string>(), languages: [] as string[] }));

export function packLanguages(): string[] {
  return store.getState().languages;
}

export function usePackLanguages(): string[] {
  return store(packLanguages);
}

export function onPackLinesChanged(listener: () => void): void {
  store.subscribe(listener);
}

export function packLine(language: string, namespace: string, key: string): string | undefined {
  const { lines } = store.getState();
  return lines.size > 0 ? lines.get(`${language} ${namespace}.${key}`) : undefined;
}

export function setInstalledLanguages(files: readonly LanguageFile[]): void {
  installed = files;
  rebuild();
}

export function setRulesetLines(files: readonly LanguageFile[]): void {
  ofRuleset = files;
  rebuild();
}

function rebuild(): void {
  const lines = new Map<string, string>();
  const languages = new Set<string>();
  function add(path: string, branch: unknown): void {
    if (typeof branch === 'string') lines.set(path, withPlainPlaceholders(branch.replaceAll(IN_NO_LINE, '')));
    else if (typeof branch === 'object' && branch !== null)
      for (const [key, inner] of Object.entries(branch)) add(`${path}.${key}`, inner);
  }
  for (const file of [...installed, ...ofRuleset]) {
    const language = canonicalTag(file.language);
    if (language === undefined) continue;
    languages.add(language);
    add(`${language} ${file.namespace}`, file.lines);
  }
  store.setState({ lines, languages: [...languages] });
}

/** Numbers and dates cannot be written in a language whose tag is malformed. */
function canonicalTag(tag: string): string | undefined {
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

const WORD_JOINER = '\u2060';

/**
 * Only a plain `{{name}}` is filled in, and each once: rules text nests its phrases, so a repeat would double at every
 * level. Any other braces are parted invisibly, and show as they were written.
 */
function withPlainPlaceholders(line: string): string {
  const filled = new Set<string>();
  return line.replaceAll(/\{\{\w+(?:\.\w+)*\}\}|\{(?=\{)/g, (found) => {
    if (found !== '{' && !filled.has(found)) return (filled.add(found), found);
    return `{${WORD_JOINER}${found.slice(1)}`;
  });
}
