/** The move to the next act's plateau. */
import type { Site } from '../../api/expeditionView.ts';
import { takeCard } from '../takeCard.ts';
import { homeLayoutOf } from '../fights/fields.ts';
import { arrange } from '../pieces/arrange.ts';
import { tidy } from '../pieces/tidy.ts';
import { openSeats, type Expedition } from '../state.ts';
import { waveFor } from '../seatWave.ts';
import { mapOf } from './sites.ts';

/** The site is already the match's present one, and its first wave is drawn. */
export function arrive(match: Expedition, site: Site): void {
  const map = mapOf(match.ruleset, site);
  for (const seat of match.seats) {
    seat.layout = homeLayoutOf(map, seat.index);
    seat.earthworks = [...seat.builtEarthworks, ...seat.earthworks];
    seat.builtEarthworks = [];
    seat.luresUsed = 0;
    seat.reserve = null;
    seat.pieces = arrange(match.ruleset, { ...seat, wave: waveFor(match, seat) });
  }
  for (const seat of openSeats(match)) {
    if (site.prize === null) tidy(match, seat);
    else takeCard(match, seat, site.prize);
  }
}
