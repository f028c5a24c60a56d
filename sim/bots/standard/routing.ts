/** Which site the bot votes for, in credits: the prize, less the risk that its Rust is to this army. */
import type { Site } from '../../api/expeditionView.ts';
import { routeFrom } from '../../board/flowField.ts';
import { homeLayoutOf } from '../../expedition/fights/fields.ts';
import { fieldedOf } from '../../expedition/pieces/holdings.ts';
import { kitOfPenned } from '../../expedition/queries/looks.ts';
import { mapOf } from '../../expedition/route/sites.ts';
import { at } from '../../lookup.ts';
import { bestOf } from '../best.ts';
import type { Turn } from '../bot.ts';
import { worthOf } from './drafting.ts';
import { profileOf } from './profile.ts';

const WORTH = {
  /** For each step of a walker's way, on which it can be shot. */
  step: 0.8,
  /** If every enemy flew and no machine could hit one. */
  unanswered: -10,
  /** The harder site, to a seat that has lost no life, and for all of its life lost. */
  harder: -3,
  harderWhenHurt: -40,
};

export function bestSite(turn: Turn, sites: Site[]): number {
  return bestOf([...sites.keys()], (index) => worthOfSite(turn, at(sites, index))) ?? 0;
}

function worthOfSite(turn: Turn, site: Site): number {
  const { ruleset, seat } = turn;
  const { plateau, gates, beacons } = homeLayoutOf(mapOf(ruleset, site), seat.seat);
  const steps = gates.map((gate) => routeFrom(plateau, gate, at(beacons, 0), 'walker')?.length ?? 0);
  const enemies = ruleset.enemies.all.filter(
    ({ family, fromRound }) => fromRound && site.families.includes(family),
  );
  const flying = shareOf(enemies, ({ id }) => kitOfPenned(ruleset, id).locomotion === 'flyer');
  const grounded = shareOf(fieldedOf(seat.pieces), ({ of }) => !profileOf(ruleset, of).hitsAir);
  const hurt = 1 - seat.life / seat.maxLife;
  return (
    (site.prize === null ? 0 : worthOf(turn, ruleset.cards.get(site.prize))) +
    WORTH.step * Math.min(...steps) +
    WORTH.unanswered * flying * grounded +
    (site.harder ? WORTH.harder + WORTH.harderWhenHurt * hurt : 0)
  );
}

function shareOf<Value>(values: Value[], counts: (value: Value) => boolean): number {
  return values.filter(counts).length / Math.max(1, values.length);
}
