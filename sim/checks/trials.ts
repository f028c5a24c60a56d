/** Whether a trial can be set up. That its solution earns gold is for `last-plateau trials` to show. */
import type { Content, ContentProblem } from '../../content/load.ts';
import type { Trial } from '../../content/schema/trials.ts';
import { routeFrom } from '../board/flowField.ts';
import { homeLayoutOf } from '../expedition/fights/fields.ts';
import { copiesToMerge } from '../expedition/pieces/merges.ts';
import { at } from '../lookup.ts';
import { WILD_MAP_ID } from '../world/wildMaps.ts';
import { each, entriesOf, problemAt, under, type Location } from './location.ts';
import { misdrawn } from './maps.ts';

export function unplayableTrials(content: Content): ContentProblem[] {
  return entriesOf(content, 'trials').flatMap(([trial, location]) => {
    const ofMap = misdrawn(content, { id: trial.id, ...trial.map }, under(location, 'map'));
    return [
      ...(trial.id === WILD_MAP_ID || content.maps.find(trial.id)
        ? [problemAt(under(location, 'id'), 'is the id of a map, and its own map goes by it')]
        : []),
      ...(ofMap.length > 0 ? ofMap : waveProblems(content, trial, location)),
      ...pieceProblems(content, trial, location),
    ];
  });
}

function* waveProblems(
  content: Content,
  { id, map, wave }: Trial,
  location: Location,
): Generator<ContentProblem> {
  const { plateau, gates, beacons } = homeLayoutOf({ id, ...map }, 0);
  for (const [group, groupLocation] of each(wave, location, 'wave')) {
    const gate = gates[group.gate];
    const chassis = content.parts.find(content.enemies.find(group.enemy)?.chassis ?? '');
    if (!gate) {
      yield problemAt(under(groupLocation, 'gate'), `has no gate ${group.gate}: they count from 0`);
    } else if (chassis?.kind === 'chassis' && !routeFrom(plateau, gate, at(beacons, 0), chassis.locomotion)) {
      yield problemAt(groupLocation, `gives "${group.enemy}" no way from its gate to the beacon`);
    }
  }
}

function* pieceProblems(
  content: Content,
  { machines, items }: Trial,
  location: Location,
): Generator<ContentProblem> {
  const { bench } = content.expedition.room;
  if (machines.length + items.length > bench)
    yield problemAt(under(location, 'items'), `has more machines and items than the bench's ${bench}`);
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
    const field = merging.kind === 'unit' ? 'machines' : 'items';
    yield problemAt(under(location, field), `has copies of "${merging.of}" that would merge`);
  }
}
