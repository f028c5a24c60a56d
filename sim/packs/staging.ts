/** A round of a full run that brings one entry into its battle. The standard bot places and plays it. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Level } from '../../content/schema/terms.ts';
import type { Site } from '../api/expeditionView.ts';
import type { PlayOptions } from '../bots/play.ts';
import type { Kind } from '../checks/location.ts';
import { actOf } from '../expedition/calendar.ts';
import { homeLayoutOf } from '../expedition/fights/fields.ts';
import { takeBargain } from '../expedition/lastStand.ts';
import { markObjective } from '../expedition/objectives.ts';
import { gainItem, gainPart, gainUnit } from '../expedition/pieces/holdings.ts';
import { tidy } from '../expedition/pieces/tidy.ts';
import { mapOf, siteOf } from '../expedition/route/sites.ts';
import type { Expedition, Seat } from '../expedition/state.ts';
import { takeCard } from '../expedition/takeCard.ts';
import { drawMixes, drawWave } from '../expedition/waves.ts';
import { at } from '../lookup.ts';
import { WILD_MAP_ID } from '../world/wildMaps.ts';

export interface Staging {
  round: number;
  units: (readonly [id: string, rank: Level])[];
  run?: Partial<PlayOptions>;
  site?: Partial<Site>;
  /** Once the wave is drawn. */
  prepare?: (match: Expedition, seat: Seat) => void;
}

const COMPANY_SIZE = 5;
const BOND_LAYERS = 50;

/** Null for an entry that comes only with another, and for a feat. */
export function stagingOf(ruleset: Ruleset, kind: Kind, id: string): Staging | null {
  const { rounds, acts, objectiveRounds } = ruleset.expedition.lengths.full;
  const usual: Staging = {
    round: Math.floor(rounds.length / 2),
    units: ruleset.units.all.slice(0, COMPANY_SIZE).map((unit) => [unit.id, 2]),
  };
  const seatsFor = ({ forTeams }: { forTeams?: true | undefined }) => ({ players: forTeams ? 2 : 1 });
  switch (kind) {
    case 'units':
      return { ...usual, units: ([1, 2, 3] as const).map((rank) => [id, rank]) };
    case 'bonds': {
      const members = ruleset.units.all.filter(({ foundry, roles }) => [foundry, ...roles].includes(id));
      return {
        ...usual,
        units: members.slice(0, ruleset.expedition.room.board).map((unit) => [unit.id, 1]),
        prepare: (_, seat) => (seat.layers[id] = Math.min(BOND_LAYERS, ruleset.expedition.mostLayers)),
      };
    }
    case 'items':
      return { ...usual, prepare: (_, seat) => gainItem(ruleset, seat, id) };
    case 'refits':
      return { ...usual, prepare: (_, seat) => gainPart(seat, id) };
    case 'doctrines':
      return { ...usual, run: { doctrine: id, ...seatsFor(ruleset.doctrines.get(id)) } };
    case 'cards':
      return {
        ...usual,
        run: seatsFor(ruleset.cards.get(id)),
        prepare: (match, seat) => giveCard(match, seat, id),
      };
    case 'twists':
      return { ...usual, run: { twists: [id] } };
    case 'arts':
      return { ...usual, prepare: (_, seat) => (seat.arts = [id]) };
    case 'families':
      return { ...usual, site: { families: [id] } };
    case 'enemies':
      return { ...usual, prepare: (match) => sendAlone(match, id) };
    case 'bosses':
      return {
        ...usual,
        round: rounds.length,
        run: { players: ruleset.bosses.get(id).pairRule ? 2 : 1 },
        prepare: (match) => (match.wave = { ...match.wave, boss: id }),
      };
    case 'wardens':
      return acts.length > 1 ? { ...usual, round: at(acts, 0), site: { warden: id } } : null;
    case 'objectives':
      return objectiveRounds[0] ? { ...usual, round: objectiveRounds[0], site: { objective: id } } : null;
    case 'maps':
      return { ...usual, site: { map: id, biome: ruleset.maps.get(id).biome } };
    case 'terrain': {
      const { symbol, biome } = ruleset.terrain.get(id);
      const map = ruleset.maps.all.find(({ rows }) => rows.some((row) => row.includes(symbol)));
      return { ...usual, site: { map: map?.id ?? WILD_MAP_ID, biome } };
    }
    default:
      return null;
  }
}

/** Takes a run from its first prep to the staged round. No seat can buy, so what it is given is what it fields. */
export function setUp(match: Expedition, { round, units, site, prepare }: Staging): void {
  const { ruleset } = match;
  match.round = round;
  match.sites = Array.from({ length: actOf(ruleset, match) }, () => ({ ...siteOf(match), ...site }));
  match.wave = drawWave(ruleset, match, []);
  match.mixes = drawMixes(ruleset, match, match.wave, match.seats.length);
  match.lure = null;
  for (const seat of match.seats) {
    Object.assign(seat, { credits: 0, pieces: [], undo: [], ready: false });
    seat.shop.wares = seat.shop.wares.map(() => null);
    seat.layout = homeLayoutOf(mapOf(ruleset, siteOf(match)), seat.index);
    markObjective(match, seat);
    for (const [id, rank] of units) gainUnit(ruleset, seat, id, rank);
  }
  prepare?.(match, at(match.seats, 0));
  for (const seat of match.seats) tidy(match, seat);
}

function giveCard(match: Expedition, seat: Seat, id: string): void {
  if (match.ruleset.cards.get(id).kind !== 'bargain') return takeCard(match, seat, id);
  seat.bargains = [id];
  takeBargain(match, seat, id);
}

function sendAlone(match: Expedition, enemy: string): void {
  const gate = at(match.wave.openGates, 0);
  match.wave = { ...match.wave, groups: [{ enemy, count: 3, gate, second: 1, bounty: 0 }] };
}
