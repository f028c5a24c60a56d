/** Whether a trial can be set up. That its solution earns gold is for `last-plateau trials` to show. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { TrialSetup } from '../../content/schema/trials.ts';
import type { RoomOptions } from '../api/options.ts';
import { routeFrom } from '../board/flowField.ts';
import { homeLayoutOf } from '../expedition/fights/fields.ts';
import { copiesToMerge } from '../expedition/pieces/merges.ts';
import { at } from '../lookup.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';
import { WILD_MAP_ID } from '../world/wildMaps.ts';
import { entriesOf, problemAt, under } from './location.ts';
import { aboutGate, misdrawn, problemsAt, type Fault, type MapFault } from './maps.ts';

export type TrialFault = MapFault | Fault<'unknownId' | 'noSuchGate' | 'noWay' | 'benchFull' | 'wouldMerge'>;

type Puzzle = Pick<TrialSetup, 'map' | 'machines' | 'items' | 'parts' | 'arts' | 'wave'>;

/** `danglingReferences` reports the ids that an entry of the content lacks. */
export function unplayableTrials(content: Content): ContentProblem[] {
  return entriesOf(content, 'trials').flatMap(([trial, location]) => [
    ...(trial.id === WILD_MAP_ID || content.maps.find(trial.id)
      ? [problemAt(under(location, 'id'), 'is the id of a map, and its own map goes by it')]
      : []),
    ...problemsAt(location, setupFaults(content, trial)),
  ]);
}

/** For a trial that is not among the content. */
export function faultsOfTrial(content: Content, trial: Puzzle): TrialFault[] {
  return [...unknownIds(content, trial), ...setupFaults(content, trial)];
}

/** A drawn trial that cannot be played is a bad request. `field` is where the options stand in it. */
export function objectionToDrawn(
  content: Content,
  { drawn, trial, mode }: RoomOptions,
  field = 'options',
): NetRefusal | null {
  if (!drawn) return null;
  const path = mode !== 'expedition' || trial ? [] : faultsOfTrial(content, drawn)[0]?.path;
  return path ? { code: 'badRequest', values: { field: [field, 'drawn', ...path].join('.') } } : null;
}

function* unknownIds(content: Content, trial: Puzzle): Generator<TrialFault> {
  const named = [
    ['machines', content.units, trial.machines.map(({ unit }) => unit)],
    ['wave', content.enemies, trial.wave.map(({ enemy }) => enemy)],
    ['items', content.items, trial.items],
    ['parts', content.refits, trial.parts],
    ['arts', content.arts, trial.arts],
  ] as const;
  for (const [field, table, ids] of named)
    for (const [index, id] of ids.entries())
      if (!table.find(id))
        yield { code: 'unknownId', path: [field, index], message: `names "${id}"`, values: { id } };
}

function setupFaults(content: Content, trial: Puzzle): TrialFault[] {
  const ofMap = misdrawn(content, { id: 'trial', ...trial.map }).map((fault) => ({
    ...fault,
    path: ['map', ...fault.path],
  }));
  return [...(ofMap.length > 0 ? ofMap : waveFaults(content, trial)), ...pieceFaults(content, trial)];
}

function* waveFaults(content: Content, { map, wave }: Puzzle): Generator<TrialFault> {
  const layout = homeLayoutOf({ id: 'trial', ...map }, 0);
  const { plateau, gates, beacons } = layout;
  for (const [index, group] of wave.entries()) {
    const gate = gates[group.gate];
    const chassis = content.parts.find(content.enemies.find(group.enemy)?.chassis ?? '');
    if (!gate) {
      const message = `has no gate ${group.gate}: they count from 0`;
      yield { code: 'noSuchGate', path: ['wave', index, 'gate'], message, values: { gate: group.gate + 1 } };
    } else if (chassis?.kind === 'chassis' && !routeFrom(plateau, gate, at(beacons, 0), chassis.locomotion)) {
      const message = `gives "${group.enemy}" no way from its gate to the beacon`;
      yield { code: 'noWay', path: ['wave', index], message, ...aboutGate(layout, group.gate) };
    }
  }
}

function* pieceFaults(content: Content, { machines, items }: Puzzle): Generator<TrialFault> {
  const { bench } = content.expedition.room;
  if (machines.length + items.length > bench) {
    const message = `has more machines and items than the bench's ${bench}`;
    yield { code: 'benchFull', path: ['items'], message, values: { bench } };
  }
  const pieces = [
    ...machines.map(({ unit, rank }) => ({ kind: 'unit' as const, of: unit, level: rank })),
    ...items
      .filter((of) => content.parts.find(of))
      .map((of) => ({ kind: 'item' as const, of, level: 1 as const })),
  ];
  const merging = pieces.find(
    (piece) =>
      pieces.filter(({ of, level }) => of === piece.of && level === piece.level).length >=
      copiesToMerge(content, piece, piece.level),
  );
  if (merging) {
    const { kind, of: id } = merging;
    const message = `has copies of "${id}" that would merge`;
    yield {
      code: 'wouldMerge',
      path: [kind === 'unit' ? 'machines' : 'items'],
      message,
      values: { kind, id },
    };
  }
}
