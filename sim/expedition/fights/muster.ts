/** What a seat brings to a field, worked out from its view alone so that a rehearsal brings the same. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Grant } from '../../../content/schema/effects.ts';
import type { ForceSpec, MachineSpec } from '../../battle/spec.ts';
import { rulesFrom, type Rule, type Source } from '../../blueprint/source.ts';
import type { Zone } from '../../board/layout.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import { stepsReached } from '../bonds.ts';
import { kitOfPiece } from '../queries/looks.ts';
import { postOnField } from './fields.ts';
import { sharedWith } from '../team/sharing.ts';

interface SourcedGrant extends Grant {
  source: Source;
}

export function forceOf(ruleset: Ruleset, seat: SeatView, zone: Zone, battle?: Grant['only']): ForceSpec {
  const grants = grantsOf(ruleset, seat).filter(({ only }) => only === undefined || only === battle);
  return {
    seat: seat.seat,
    side: 0,
    machines: machinesOf(ruleset, seat, zone, grants),
    rules: rulesOf(grants.filter(({ holders }) => holders === 'commander')),
    layers: Object.fromEntries(seat.bonds.map(({ id, layers }) => [id, layers])),
    members: Object.fromEntries(seat.bonds.map(({ id, members }) => [id, members])),
    arts: seat.arts.map((id) => ruleset.arts.get(id)),
  };
}

function machinesOf(ruleset: Ruleset, seat: SeatView, zone: Zone, grants: SourcedGrant[]): MachineSpec[] {
  return seat.pieces.flatMap((piece): MachineSpec[] => {
    if (piece.kind === 'item' || piece.place.on !== 'board') return [];
    const kit = kitOfPiece(ruleset, piece);
    const posted = { piece: piece.id, kit, ...postOnField(zone, piece.place.tile, piece.place.facing) };
    if (piece.kind === 'summon') return [{ rules: [], ...posted, summoner: piece.summoner }];
    const held = grants.filter(
      ({ holders, source }) =>
        holders === 'machines' || (holders === 'members' && kit.tags.includes(source.id)),
    );
    return [{ rules: rulesOf(held), ...posted }];
  });
}

function grantsOf(ruleset: Ruleset, seat: SeatView): SourcedGrant[] {
  const { doctrine, cards, bargain, bonds, twists = [] } = seat;
  const from = (source: Source, grants: Grant[]) => grants.map((grant) => ({ source, ...grant }));
  return [
    ...twists.flatMap((id) => from({ kind: 'twist', id }, ruleset.twists.get(id).grants)),
    ...(doctrine === null
      ? []
      : from({ kind: 'doctrine', id: doctrine }, ruleset.doctrines.get(doctrine).grants)),
    ...(bargain ? [...cards, bargain.card] : cards).flatMap((id) =>
      from({ kind: 'card', id }, ruleset.cards.get(id).grants),
    ),
    ...sharedWith(ruleset, seat).flatMap(({ source, grants }) => from(source, grants)),
    ...bonds.flatMap(({ id, members }) =>
      stepsReached(ruleset.bonds.get(id), members).flatMap((step) => from({ kind: 'bond', id }, step.grants)),
    ),
  ];
}

function rulesOf(grants: SourcedGrant[]): Rule[] {
  return grants.flatMap(({ source, effects }) => rulesFrom(source, 1, effects));
}
