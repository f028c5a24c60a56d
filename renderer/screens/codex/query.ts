/** What a player types, and what it may match. */
import entries from '../../../content/text/en/codex.json';
import { t } from '../../text/i18n.ts';

/** Case, accents, full-width letters and hyphens make no difference to a search. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Pd}]/gu, '')
    .toLowerCase();
}

/** For each word of a query, the forms that count as it: itself, its singular, and their synonyms. */
export function wordsOf(query: string): string[][] {
  const synonyms = Object.keys(entries.synonyms).map((key) => folded(t(`codex:synonyms.${key}`)).split(' '));
  return folded(query)
    .split(/\s+/)
    .map((word) => {
      const forms = [word, word.replace(/(?<=\w{2}[^s])s$/, '')];
      return [...forms, ...synonyms.filter((group) => group.some((each) => forms.includes(each))).flat()];
    });
}
