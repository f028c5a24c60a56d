/** Every entry has its words, and every language says all that English does. */
import type { Content, ContentProblem } from '../../content/load.ts';
import { BIOMES, DAMAGE_TYPES, ELEMENTS, STATS, STATUSES } from '../../content/schema/terms.ts';
import { WILD_MAP_ID } from '../world/wildMaps.ts';
import { KINDS, type Kind } from './location.ts';

/** Parsed JSON by its path under `content/text`, such as `en/roster.json`. */
export type TextFiles = Record<string, unknown>;

/** A language's lines by `namespace:key`. */
type Catalogue = Map<string, string>;

export const SOURCE_LANGUAGE = 'en';

/** An entry's lines may stand in any one of its namespaces. An item or a refit goes by the name of its part. */
const WORDING: Record<Kind, { namespaces: string[]; fields: string[] }> = {
  parts: { namespaces: ['roster', 'campaign'], fields: ['name'] },
  units: { namespaces: ['roster'], fields: ['name', 'flavour', 'trait'] },
  summons: { namespaces: ['roster'], fields: ['name'] },
  bonds: { namespaces: ['roster'], fields: ['name'] },
  items: { namespaces: [], fields: [] },
  refits: { namespaces: [], fields: [] },
  doctrines: { namespaces: ['campaign'], fields: ['name', 'flavour'] },
  cards: { namespaces: ['campaign'], fields: ['name'] },
  twists: { namespaces: ['campaign'], fields: ['name', 'help'] },
  arts: { namespaces: ['campaign'], fields: ['name'] },
  families: { namespaces: ['campaign'], fields: ['name', 'flavour'] },
  enemies: { namespaces: ['campaign'], fields: ['name', 'flavour'] },
  bosses: { namespaces: ['campaign'], fields: ['name', 'flavour'] },
  wardens: { namespaces: [], fields: [] },
  objectives: { namespaces: ['campaign'], fields: ['name', 'help'] },
  terrain: { namespaces: ['campaign'], fields: ['name', 'help'] },
  maps: { namespaces: ['campaign'], fields: ['name', 'flavour', 'story'] },
  feats: { namespaces: ['record'], fields: ['name', 'help', 'reward'] },
  armies: { namespaces: ['armies'], fields: ['name', 'flavour', 'style', 'weakness'] },
  trials: { namespaces: ['trials'], fields: ['name', 'task', 'hint'] },
};

const TERMS = { stats: STATS, statuses: STATUSES, elements: ELEMENTS, damage: DAMAGE_TYPES };

export function textProblems(content: Content, files: TextFiles): ContentProblem[] {
  const source = catalogueOf(files, SOURCE_LANGUAGE);
  const languages = languagesIn(files).filter((language) => language !== SOURCE_LANGUAGE);
  return [
    ...unworded(content, source),
    ...leftOver(content, source),
    ...languages.flatMap((language) => [...untranslated(source, catalogueOf(files, language), language)]),
  ];
}

export function languagesIn(files: TextFiles): string[] {
  return [...new Set(Object.keys(files).map((path) => path.slice(0, path.indexOf('/'))))];
}

/** For each line that an entry needs: the keys at which it may stand. */
export function linesOfEntry(content: Content, kind: Kind, id: string): string[][] {
  const { namespaces, fields } = WORDING[kind];
  const lines = fields.map((field) => namespaces.map((namespace) => `${namespace}:${kind}.${id}.${field}`));
  if (kind === 'wardens') lines.push([`campaign:enemies.${id}.advice`]);
  if (kind === 'bosses') lines.push([`campaign:bosses.${id}.advice`]);
  if (kind === 'bosses' && content.bosses.get(id).pairRule) lines.push([`campaign:bosses.${id}.pairRule`]);
  return lines;
}

function* unworded(content: Content, source: Catalogue): Generator<ContentProblem> {
  for (const kind of KINDS) {
    for (const keys of content[kind].all.flatMap(({ id }) => linesOfEntry(content, kind, id))) {
      if (!keys.some((key) => source.has(key))) yield problemIn(SOURCE_LANGUAGE, keys[0] ?? '', 'is missing');
    }
  }
  for (const key of BIOMES.map((biome) => `campaign:maps.${WILD_MAP_ID}.story.${biome}`)) {
    if (!source.has(key)) yield problemIn(SOURCE_LANGUAGE, key, 'is missing');
  }
  for (const [group, terms] of Object.entries(TERMS)) {
    for (const key of terms.flatMap((term) => [
      `rules:${group}.${term}.name`,
      `rules:${group}.${term}.help`,
    ])) {
      if (!source.has(key)) yield problemIn(SOURCE_LANGUAGE, key, 'is missing');
    }
  }
}

function* leftOver(content: Content, source: Catalogue): Generator<ContentProblem> {
  for (const key of source.keys()) {
    const [namespace = '', group, id = '', field] = key.split(/[:.]/);
    const kind = KINDS.find((known) => known === group && WORDING[known].namespaces.includes(namespace));
    if (kind && field === 'name' && !content[kind].find(id) && !(kind === 'maps' && id === WILD_MAP_ID)) {
      yield problemIn(SOURCE_LANGUAGE, key, `names "${id}", which is not among the ${kind}`);
    }
  }
}

function* untranslated(
  source: Catalogue,
  translated: Catalogue,
  language: string,
): Generator<ContentProblem> {
  for (const [key, line] of source) {
    // Languages differ in their plural forms and in their words for one count, but all of them have `other`.
    if (/_(zero|one|two|few|many|\d+_other)$/.test(key)) continue;
    const translation = translated.get(key);
    if (translation === undefined) {
      yield problemIn(language, key, 'is missing');
      continue;
    }
    const kept = valuesIn(translation);
    for (const value of valuesIn(line).filter((name) => !kept.includes(name))) {
      yield problemIn(language, key, `leaves out {{${value}}}`);
    }
  }
}

export function valuesIn(line: string): string[] {
  return line.match(/(?<=\{\{\s*)\w+/g) ?? [];
}

export function catalogueOf(files: TextFiles, language: string): Catalogue {
  const catalogue: Catalogue = new Map();
  const read = (value: unknown, namespace: string, path: string[]) => {
    if (typeof value === 'string' && value !== '') catalogue.set(`${namespace}:${path.join('.')}`, value);
    if (typeof value !== 'object' || value === null) return;
    for (const [key, inner] of Object.entries(value)) read(inner, namespace, [...path, key]);
  };
  for (const [path, json] of Object.entries(files)) {
    if (path.startsWith(`${language}/`)) read(json, path.slice(language.length + 1, -'.json'.length), []);
  }
  return catalogue;
}

function problemIn(language: string, key: string, message: string): ContentProblem {
  const [namespace, field = ''] = key.split(':');
  return { file: `${language}/${namespace}.json`, field, message };
}
