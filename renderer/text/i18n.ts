/** The catalogue: each `content/text/<language>/<namespace>.json` is picked up by its path alone. */
import i18next, { type BackendModule, type Resource, type ResourceKey } from 'i18next';
import { PACK_NAMESPACES } from '../../content/presentation.ts';
import { onRulesetShown } from '../shownRuleset.ts';
import { IN_NO_LINE, onPackLinesChanged, packLanguages, packLine, setRulesetLines } from './packLines.ts';

const FALLBACK_LANGUAGE = 'en';

/** Their English is added by the module that uses them, which the title does not wait for. */
const LATER_NAMESPACES = ['codex', 'editor', 'packs', 'record'];

/** English, which stands in for any missing line, and each language's settings, which hold its name. */
const bundled = import.meta.glob<ResourceKey>(
  [
    '../../content/text/en/*.json',
    '../../content/text/*/settings.json',
    '!**/{armies,campaign,codex,editor,packs,roster,record,trials}.json',
  ],
  { eager: true, import: 'default' },
);

/** Fetched when their language is chosen, so that no player waits for the languages of the others. */
const translations = import.meta.glob<ResourceKey>(
  ['../../content/text/*/*.json', '!**/en/*.json', '!**/{armies,campaign,roster,trials,settings}.json'],
  { import: 'default' },
);

const backend: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read(language, namespace, done) {
    const load = translations[`../../content/text/${language}/${namespace}.json`];
    if (!load) return done(null, {});
    load().then(
      (entries) => done(null, entries),
      (error: Error) => done(error, false),
    );
  },
};

const resources: Resource = {};
for (const [path, entries] of Object.entries(bundled)) {
  const [language = '', file = ''] = path.split('/').slice(-2);
  (resources[language] ??= {})[file.replace(/\.json$/, '')] = entries;
}

/** A pack's line comes before the catalogue's, which stays as it is for when the pack has gone. */
const packsFirst = {
  type: 'i18nFormat',
  handleAsObject: true,
  getResource: (language: string, namespace: string, key: string): unknown =>
    packLine(language, namespace, key) ?? i18next.getResource(language, namespace, key),
} as const;

void i18next
  .use(backend)
  .use(packsFirst)
  .init({
    resources,
    partialBundledLanguages: true,
    ns: [...Object.keys(resources[FALLBACK_LANGUAGE] ?? {}), ...LATER_NAMESPACES],
    lng: FALLBACK_LANGUAGE,
    fallbackLng: FALLBACK_LANGUAGE,
    initAsync: false,
    // React escapes what it draws, and a player's name must never be read as a key.
    // No line takes in another by `$t(`, which a pack could repeat without end.
    interpolation: { escapeValue: false, skipOnVariables: true, nestingPrefix: IN_NO_LINE },
  });

export const i18n = i18next;

export const LANGUAGES = Object.keys(resources);

/** The game's own, and then those that packs bring. */
function availableLanguages(): string[] {
  return [...new Set([...LANGUAGES, ...packLanguages()])];
}

/** In itself. A pack that does not name its language leaves it the tag. */
export function languageName(language: string): string {
  const name = packsFirst.getResource(language, 'settings', 'languageName');
  return typeof name === 'string' ? name : language;
}

/** The first wish that the catalogue can meet, if need be in another region's form: `zh` and `zh-SG` get `zh-CN`. */
export function closestLanguage(wishes: readonly string[]): string | undefined {
  const baseLanguageOf = (tag: string) => tag.split(/[-_]/)[0];
  return wishes
    .map((wish) => wish.toLowerCase())
    .flatMap((wish) => [
      ...availableLanguages().filter((language) => language.toLowerCase() === wish),
      ...availableLanguages().filter((language) => baseLanguageOf(language) === baseLanguageOf(wish)),
    ])
    .at(0);
}

export type Values = Record<string, string | number>;

/** The scene asks for its labels on every frame and the HUD for its lines after every press, and a look-up is slow. */
const knownEntries = new Map<string, string>();
const MOST_KNOWN = 5000;
i18next.on('languageChanged', () => knownEntries.clear());
onPackLinesChanged(() => knownEntries.clear());

// Entries go by the names that their ruleset gives them. One from before there were trials leaves theirs in place.
onRulesetShown(({ presentation }) => {
  const replaced = PACK_NAMESPACES.filter((each) =>
    presentation.text.some(({ namespace }) => namespace === each),
  );
  for (const language of LANGUAGES)
    for (const namespace of replaced) i18next.removeResourceBundle(language, namespace);
  for (const { language, namespace, lines } of presentation.text)
    if (LANGUAGES.includes(language)) i18next.addResourceBundle(language, namespace, lines);
  const inOtherLanguages = presentation.text.filter(({ language }) => !LANGUAGES.includes(language));
  setRulesetLines([...inOtherLanguages, ...presentation.interfaceText]);
});

let isWordedForPad = false;

/** While a gamepad is in use, a line that speaks of dragging or of keys gives way to its entry under `pad:instead`. */
export function wordForPad(isInUse: boolean): void {
  if (isInUse !== isWordedForPad) knownEntries.clear();
  isWordedForPad = isInUse;
}

function wordingsOf(key: string | string[]): string | string[] {
  return isWordedForPad && typeof key === 'string' ? [`pad:instead.${key.replace(':', '.')}`, key] : key;
}

/** What a ruleset says of its entries has nothing to fill in, and is shown as it was written. */
function lookUp(key: string | string[], values?: Values): string {
  const [namespace = ''] = String(key).split(':', 1);
  return i18next.t(wordingsOf(key), { ...values, skipInterpolation: PACK_NAMESPACES.includes(namespace) });
}

/** Any entry, by `namespace:key`. A `count` among the values picks the plural form. */
export function t(key: string | string[], values?: Values): string {
  const asked = values || typeof key !== 'string' ? JSON.stringify([key, values]) : key;
  let text = knownEntries.get(asked);
  if (text === undefined) {
    if (knownEntries.size >= MOST_KNOWN) knownEntries.clear();
    knownEntries.set(asked, (text = lookUp(key, values)));
  }
  return text;
}
