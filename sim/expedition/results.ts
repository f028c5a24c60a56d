import { TITLES, type Title } from '../../content/schema/expeditionTuning.ts';
import type { Tally } from '../battle/outcome/outcome.ts';
import { at } from '../lookup.ts';
import type { ExpeditionView, ResultsView } from '../api/expeditionView.ts';
import { activeLayersOf } from './bonds.ts';
import { openSeats, type Expedition, type Seat } from './state.ts';
import { planOf } from './calendar.ts';

export function coreProgressOf(match: Expedition): ExpeditionView['core'] {
  const { difficulties } = match.ruleset.expedition;
  if (!difficulties[match.difficulty].core || match.hiddenBoss === null) return null;
  const seats = openSeats(match);
  return {
    layers: seats.reduce((sum, seat) => sum + activeLayersOf(match.ruleset, seat), 0),
    needed: planOf(match.ruleset, match.length).coreLayers * seats.length,
  };
}

export function isCoreOpen(match: Expedition): boolean {
  const progress = coreProgressOf(match);
  return progress !== null && progress.layers >= progress.needed;
}

export function resultsOf(match: Expedition, won: boolean, core: ResultsView['core']): ResultsView {
  return { won, core, titles: awardTitles(match) };
}

/** A title can go only to whoever leads in it. Of those, each player gets the one in which they most outdid its par. */
function awardTitles(match: Expedition): ResultsView['titles'] {
  const seats = openSeats(match).map((seat) => ({ seat: seat.index, feats: featsOf(match, seat) }));
  const claims = TITLES.flatMap((title) => {
    const best = Math.max(1, ...seats.map(({ feats }) => feats[title]));
    return seats
      .filter(({ feats }) => feats[title] === best)
      .map(({ seat }) => ({ seat, title, value: best }));
  });
  const merit = ({ title, value }: (typeof claims)[number]) =>
    value / match.ruleset.expedition.titlePars[title];
  const awarded: ResultsView['titles'] = [];
  for (const claim of claims.toSorted((a, b) => merit(b) - merit(a))) {
    if (!awarded.some(({ seat, title }) => seat === claim.seat || title === claim.title)) awarded.push(claim);
  }
  return awarded.toSorted((a, b) => a.seat - b.seat);
}

function featsOf({ history }: Expedition, seat: Seat): Record<Title, number> {
  const records = history.map(({ kind, seats }) => ({ kind, own: at(seats, seat.index) }));
  const total = (tally: keyof Tally, among = records) =>
    among
      .flatMap(({ own }) => [...own.machines, own.commander])
      .reduce((sum, deeds) => sum + (deeds?.[tally] ?? 0), 0);
  return {
    wrecker: total('dealt'),
    wall: total('taken'),
    mender: total('repaired'),
    rescuer: total(
      'kills',
      records.filter(({ kind }) => kind === 'jointDefence'),
    ),
    spotless: records.filter(({ kind, own }) => kind === 'wave' && own.leaks.length === 0).length,
    benefactor: seat.deeds.gifts,
    gambler: seat.deeds.rerolls,
    smith: seat.deeds.merges,
    scholar: Object.values(seat.layers).reduce((sum, layers) => sum + layers, 0),
  };
}
