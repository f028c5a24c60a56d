/** Finds the numbers in a line of rule text, and the words that a player may want explained. */
import { ELEMENTS, STATUSES } from '../../content/schema/terms.ts';
import { perRuleset, shownRuleset } from '../shownRuleset.ts';
import {
  describeArt,
  describeEnemy,
  describeItem,
  describeSummon,
  helpOf,
  nameOf,
  type NamedKind,
} from '../text/describe/index.ts';
import { i18n, t } from '../text/i18n.ts';
import { ui } from '../text/ui.ts';

export interface Meaning {
  name: string;
  explain: () => string[];
}

interface RulePiece {
  text: string;
  isNumber: boolean;
  meaning: Meaning | undefined;
}

interface TermIndex {
  meanings: Map<string, Meaning>;
  pattern: RegExp;
}

const NUMBER = /[+−]?\d+(?:[.,]\d+)*%?/;

const termIndexes = perRuleset(() => new Map<string, TermIndex>());

export function splitRule(line: string): RulePiece[] {
  const termIndex = termIndexes().get(i18n.language) ?? buildTermIndex();
  termIndexes().set(i18n.language, termIndex);
  const { meanings, pattern } = termIndex;
  // `split` puts what the pattern caught at the odd places.
  return line.split(pattern).map((text, place) => {
    const isCaught = place % 2 === 1;
    const meaning = isCaught ? meanings.get(text) : undefined;
    return { text, isNumber: isCaught && !meaning, meaning };
  });
}

function buildTermIndex(): TermIndex {
  const meanings = new Map<string, Meaning>();

  function addNames(
    kind: NamedKind,
    entries: readonly { id: string }[],
    describe: (id: string) => string[],
  ): void {
    for (const { id } of entries)
      meanings.set(nameOf(kind, id), { name: nameOf(kind, id), explain: () => describe(id) });
  }
  addNames('enemy', shownRuleset().enemies.all, describeEnemy);
  addNames('summon', shownRuleset().summons.all, (id) => describeSummon(id, 1));
  addNames('item', shownRuleset().items.all, (id) => describeItem(id, 1));
  addNames('art', shownRuleset().arts.all, describeArt);

  function addForms(forms: string, name: string, help: string): void {
    for (const form of forms.split(' '))
      for (const spelling of [form, form.charAt(0).toUpperCase() + form.slice(1)])
        meanings.set(spelling, { name, explain: () => [help] });
  }
  for (const id of STATUSES)
    addForms(t(`rules:statuses.${id}.forms`), nameOf('status', id), helpOf('status', id));
  for (const id of ELEMENTS)
    addForms(t(`rules:elements.${id}.forms`), nameOf('element', id), helpOf('element', id));
  addForms(ui('glossary.layers.forms'), ui('glossary.layers.name'), ui('glossary.layers.help'));

  const words = [...meanings.keys()]
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  // Only letters that have a case make a longer word, so this also holds for scripts without spaces.
  const pattern = new RegExp(`(${NUMBER.source}|(?<!\\p{LC})(?:${words.join('|')})(?!\\p{LC}))`, 'u');
  return { meanings, pattern };
}
