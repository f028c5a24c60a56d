/** A pack plays before it has all its words and models. What it lacks gets a stand-in, and its maker a warning. */
import type { Content } from '../../content/load.ts';
import { filesIn, type Pack } from '../../content/pack.ts';
import type { Presentation } from '../../content/presentation.ts';
import { KINDS, type Kind } from '../checks/location.ts';
import { catalogueOf, languagesIn, linesOfEntry, SOURCE_LANGUAGE } from '../checks/text.ts';
import { keyOf, type Key, type Merge } from './merge.ts';
import type { PackProblem } from './problems.ts';
import { problemIn } from './read.ts';
import { isOwnLength } from '../../content/schema/expeditionTuning.ts';

function warn(merge: Merge, key: Key, message: string): PackProblem[] {
  const origin = merge.origins.get(key)?.at(-1);
  return origin ? [problemIn(origin.pack, origin.file, origin.path, message)] : [];
}

/** English stands in for every other language, so it must be whole. */
export function addMissingLines(merge: Merge, base: Content, content: Content): PackProblem[] {
  const text = filesIn(merge.files(), 'text');
  const source = catalogueOf(text, SOURCE_LANGUAGE);
  const others = languagesIn(text).map((language) => catalogueOf(text, language));
  const standIns = new Map<string, Record<string, Record<string, Record<string, string>>>>();

  function word(key: Key, id: string, needed: string[][]): PackProblem[] {
    const missing = needed
      .filter((keys) => !keys.some((key) => source.has(key)))
      .map((keys) => {
        const [namespace, group = '', , field = ''] = (keys[0] ?? '').split(/[:.]/);
        const translated = others.flatMap((catalogue) => keys.flatMap((key) => catalogue.get(key) ?? []));
        const file = `text/${SOURCE_LANGUAGE}/${namespace}.json`;
        const lines = standIns.get(file) ?? {};
        const standIn = field === 'name' || field === 'trait' ? nameFrom(id) : '';
        ((lines[group] ??= {})[id] ??= {})[field] = translated[0] ?? standIn;
        standIns.set(file, lines);
        return { field, place: `${file} under ${group}.${id}` };
      });
    if (!missing[0]) return [];
    const fields = missing.map(({ field }) => field).join(', ');
    return warn(merge, key, `"${id}" has no ${fields} in ${missing[0].place}, and gets a stand-in`);
  }

  // The words of the game's own feats belong to the interface, and are in no ruleset.
  const warnings = KINDS.flatMap((kind) =>
    content[kind].all.flatMap(({ id }) =>
      kind === 'feats' && base.feats.find(id)
        ? []
        : word(keyOf(kind, id), id, linesOfEntry(content, kind, id)),
    ),
  );
  for (const id of Object.keys(content.expedition.lengths).filter((length) => !isOwnLength(length))) {
    const lines = ['name', 'note'].map((field) => [`campaign:plans.${id}.${field}`]);
    warnings.push(...word('data/expedition-tuning.json', id, lines));
  }
  for (const [file, lines] of standIns) merge.patch(file, lines);
  return warnings;
}

function nameFrom(id: string): string {
  return id.replaceAll('-', ' ').replaceAll(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

const SPARE_MOUNT: Pack = { mounts: [{ at: [0, 8, 0] }] };

/** The page draws a spare for whatever has no shape or no colours. A chassis with no mount is given one here. */
export function addMissingLooks(merge: Merge, content: Content, look: Presentation): PackProblem[] {
  const { shapes, colours } = look;
  const lacking = (kind: Kind, id: string, what: string) =>
    warn(merge, keyOf(kind, id), `"${id}" has no ${what}, and gets a stand-in`);
  const isChassis = (shape: string) => content.parts.find(shape.split('/')[0] ?? '')?.kind === 'chassis';
  const unmounted = [...shapes].filter(([id, { mounts }]) => isChassis(id) && mounts.length === 0);
  for (const [id] of unmounted) {
    const written = merge.get(keyOf('shapes', id));
    merge.patch(
      keyOf('shapes', typeof written === 'string' ? (written.split(' ')[0] ?? '') : id),
      SPARE_MOUNT,
    );
  }
  const unpainted = [
    ...content.bonds.all.flatMap(({ id, kind }) => (kind === 'foundry' ? [['bonds', id] as const] : [])),
    ...content.families.all.map(({ id }) => ['families', id] as const),
  ].filter(([, id]) => !colours.liveries[id]);
  return [
    ...content.parts.all
      .filter(({ id, kind }) => kind !== 'brain' && !shapes.has(id))
      .flatMap(({ id }) => lacking('parts', id, 'shape of that id in shapes/')),
    ...content.terrain.all
      .filter(({ id }) => !shapes.has(`terrain-${id}`))
      .flatMap(({ id }) => lacking('terrain', id, `shape "terrain-${id}" in shapes/`)),
    ...content.terrain.all
      .filter(({ id }) => !colours.terrain[id])
      .flatMap(({ id }) => lacking('terrain', id, 'colours in shapes/colours.json under terrain')),
    ...unpainted.flatMap(([kind, id]) => lacking(kind, id, 'colours in shapes/colours.json under liveries')),
    ...unmounted.flatMap(([id]) =>
      warn(merge, keyOf('shapes', id), `"${id}" has no mounts for its weapons, and gets a stand-in`),
    ),
  ];
}
