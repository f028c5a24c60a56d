/** The files of the player's own pack. */
import type { Pack } from '../../content/pack.ts';
import type { Ruleset } from '../../content/ruleset.ts';
import { DRAWN_PREFIX } from '../api/trial.ts';
import { faultsOfMap } from '../checks/maps.ts';
import { hashState } from '../hash.ts';
import type { Drawing } from './drawing.ts';
import { trialOf } from './trial.ts';

/** For a drawing's empty fields, and for a map's lines that the editor does not ask for. */
interface Words {
  map: Record<'name' | 'flavour', string>;
  trial: Record<'name' | 'task' | 'hint', string>;
}

/** Each map that an Expedition can take and each trial that has been beaten. Two that are alike make one entry. */
export function packFilesOf(ruleset: Ruleset, drawings: Drawing[], words: Words): Pack {
  const maps = new Map(
    drawings.flatMap((drawing) => {
      const map = { id: `${DRAWN_PREFIX}map-${hashState(drawing.map)}`, ...drawing.map };
      if (drawing.kind !== 'map' || faultsOfMap(ruleset, map).length > 0) return [];
      const { name, flavour } = words.map;
      const lines = { name: plain(drawing.name || name), flavour, story: flavour };
      return [[map.id, { entry: map, lines }]];
    }),
  );
  const trials = new Map(
    drawings.flatMap((drawing) => {
      const trial = trialOf(ruleset, drawing);
      const lineOf = (field: 'name' | 'task' | 'hint') => plain(drawing[field] || words.trial[field]);
      const lines = { name: lineOf('name'), task: lineOf('task'), hint: lineOf('hint') };
      return trial ? [[trial.id, { entry: trial, lines }]] : [];
    }),
  );
  return {
    'data/maps.json': Array.from(maps.values(), ({ entry }) => entry),
    'data/trials.json': Array.from(trials.values(), ({ entry }) => entry),
    'text/en/campaign.json': { maps: linesById(maps) },
    'text/en/trials.json': { trials: linesById(trials) },
  };
}

function linesById(entries: Map<string, { lines: object }>): object {
  return Object.fromEntries(Array.from(entries, ([id, { lines }]) => [id, lines]));
}

/** A pack's text is a catalogue's, in which `$t(` and `{{` would name other text. */
function plain(text: string): string {
  return text.replaceAll(/\$(?=t\()|\{(?=\{)/g, '$& ');
}
