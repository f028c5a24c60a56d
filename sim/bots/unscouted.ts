/**
 * The view of a bot that does not scout. It plans and rehearses as well as any, against a wave of the round's size that
 * it makes up from all the families and spreads over all the gates. It still knows the warden, the objective and the boss.
 */
import type { Ruleset } from '../../content/ruleset.ts';
import type { ExpeditionView, Site, WaveView } from '../api/expeditionView.ts';
import { eastGatesOf } from '../board/layout.ts';
import { drawWave } from '../expedition/waves.ts';
import { at } from '../lookup.ts';
import { nextBits, shuffled } from '../random.ts';
import type { Bot } from './bot.ts';

export function unscouted(ruleset: Ruleset, bot: Bot, view: ExpeditionView): ExpeditionView {
  const families = ruleset.families.all.map(({ id }) => id);
  const blurred = (site: Site) => ({ ...site, families });
  const sites = view.sites.map(blurred);
  const route = view.route && { ...view.route, sites: view.route.sites.map(blurred) };
  const seat = view.seats[bot.seat];
  if (!seat || view.phase !== 'prep') return { ...view, sites, route };

  const guess = (bot.memory.guess ??= guessWave(ruleset, bot, { ...view, sites }));
  const own = seat.wave.groups.filter(({ bounty, from }) => bounty > 0 || from !== undefined);
  const wave = { ...guess, groups: [...guess.groups, ...own] };
  return { ...view, sites, route, seats: view.seats.with(bot.seat, { ...seat, wave }) };
}

function guessWave(ruleset: Ruleset, bot: Bot, view: ExpeditionView): WaveView {
  const { layout, wave } = at(view.seats, bot.seat);
  const sites = view.sites.map((site) => ({ ...site, families: shuffled(bot.stream, site.families) }));
  const seed = String(nextBits(bot.stream));
  const { groups } = drawWave(ruleset, { ...view, sites, seed, hiddenBoss: null }, []);
  const gates = shuffled(bot.stream, [...(wave.boss === null ? layout.gates : eastGatesOf(layout)).keys()]);
  return {
    groups: groups.map((group, index) => ({ ...group, gate: at(gates, index % gates.length) })),
    boss: wave.boss,
    openGates: gates,
  };
}
