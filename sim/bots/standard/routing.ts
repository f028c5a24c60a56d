/** Which site the bot votes for, in credits: the prize, less the risk that its Rust is to this army. */
import type { Site } from '../../api/expeditionView.ts';
import { routeFrom } from '../../board/flowField.ts';
import { homeLayoutOf } from '../../expedition/fights/fields.ts';
import { fieldedOf } from '../../expedition/pieces/holdings.ts';
import { kitOfPiece } from '../../expedition/queries/looks.ts';
import { mapOf } from '../../expedition/route/sites.ts';
import { at } from '../../lookup.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';
import { worthOf } from './drafting.ts';
import { foesOfFamilies, matchupOf } from './matchup.ts';

const WORTH = {
  /** For each step of a walker's way, on which it can be shot. */
  step: 0.8,
  /** For the whole army's power again, by how it matches the site's families. */
  matchup: 60,
  /** The harder site, to a seat that has lost no life, and for all of its life lost. */
  harder: -1,
  harderWhenHurt: -40,
};

export function bestSite(turn: Turn, sites: Site[]): number {
  return bestOf([...sites.keys()], (index) => worthOfSite(turn, at(sites, index))) ?? 0;
}

function worthOfSite(turn: Turn, site: Site): number {
  const { ruleset, seat } = turn;
  const { plateau, gates, beacons } = homeLayoutOf(mapOf(ruleset, site), seat.seat);
  const steps = gates.map((gate) => routeFrom(plateau, gate, at(beacons, 0), 'walker')?.length ?? 0);
  const foes = foesOfFamilies(ruleset, site.families);
  const army = fieldedOf(seat.pieces);
  const matchup =
    army.reduce((sum, unit) => sum + matchupOf(ruleset, kitOfPiece(ruleset, unit), foes), 0) /
    Math.max(1, army.length);
  const hurt = 1 - seat.life / seat.maxLife;
  return (
    (site.prize === null ? 0 : worthOf(turn, ruleset.cards.get(site.prize))) +
    WORTH.step * Math.min(...steps) +
    WORTH.matchup * matchup +
    (site.harder ? WORTH.harder + WORTH.harderWhenHurt * hurt : 0)
  );
}
