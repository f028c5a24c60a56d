/** Runs that a bot has played up to what is worth a picture. */
import { playExpedition } from '../../sim/bots/play.ts';
import { drawBriefing } from '../../sim/expedition/briefing.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { siteOf } from '../../sim/expedition/route/sites.ts';
import { setSeatKind } from '../../sim/expedition/seats.ts';
import { toTicks } from '../../sim/measures.ts';
import { copyMatch } from '../support/copyMatch.ts';
import { ruleset } from '../support/ruleset.ts';
import { fightWhile } from './momentStagings.ts';

export { prepForGamepad } from '../e2e/gamepadRun.ts';
export { BAD_TIER, packFiles, writePack } from '../e2e/packRooms.ts';
export { lateBattle } from '../e2e/lateBattles.ts';
export { startStagedHost } from '../e2e/support/stagedHost.ts';
export { writeRecord } from './record.ts';
export { startPacedHost } from '../e2e/pacedHost.ts';
export { modesStartingAt, prepBeforeWarden } from '../support/actEnd.ts';
export { beforeGiants, beforeMerge, beforeThickOf, withFallInTheOpen } from './momentStagings.ts';

export const LAST_ROUND = roundsOf(ruleset, 'full');
export const LAST_EVENT_ROUND = ruleset.expedition.lengths.full.eventRounds.at(-1);

const SEEDS = Array.from({ length: 200 }, (_, index) => String(index + 1));

export const seedOf = (biome) =>
  SEEDS.find((seed) => siteOf(drawBriefing(ruleset, seed, 'full')).biome === biome);

const played = new Map();

/** The prep of a round, on the first seed that suits and on which the bots get so far. The first seat is the player's. */
export function prepOf(round, { biome, players = 1 } = {}) {
  for (const seed of SEEDS) {
    const options = {
      seed,
      players,
      difficulty: 'easy',
      length: 'full',
      bot: 'standard',
      untilRound: round,
    };
    const key = JSON.stringify(options);
    if (!played.has(key)) played.set(key, playExpedition(ruleset, options).match);
    const run = copyMatch(played.get(key));
    if (run.results || (biome && siteOf(run).biome !== biome)) continue;
    setSeatKind(run, 0, 'human', 'Commander');
    return run;
  }
  throw new Error(`No seed reaches round ${round}`);
}

/** A challenge with five twists, in a prep that it will not survive. */
export function twistedPrep() {
  const { match } = playExpedition(ruleset, {
    seed: '2',
    players: 1,
    difficulty: 'hard',
    length: 'full',
    twists: ['chain-reaction', 'fog'],
    scoreToBeat: 1500,
    bot: 'standard',
    untilRound: 6,
  });
  match.seats[0].life = 1;
  setSeatKind(match, 0, 'human', 'Commander');
  return thinned(match);
}

/** The player is left with two machines, so the wave leaks. */
export function thinned(run) {
  const [seat] = run.seats;
  seat.pieces = seat.pieces.filter(({ kind, place }) => kind === 'unit' && place.on === 'board').slice(0, 2);
  return run;
}

/** The player has taken a bargain, and has nothing left to choose. */
export function underBargain(run) {
  const { id } = ruleset.cards.all.find(({ kind }) => kind === 'bargain');
  Object.assign(run.seats[0], { bargain: { card: id, waves: 2 }, bargains: [], rewards: [], earthworks: [] });
  return run;
}

/** Only the look of its land changes. */
export function inBiome(run, biome) {
  siteOf(run).biome = biome;
  return run;
}

/** Any boss, the hidden one too, as the last round's, in any biome. */
export function facing(boss, biome) {
  const run = inBiome(prepOf(LAST_ROUND), biome);
  run.briefing.boss = boss;
  run.wave.boss = boss;
  return run;
}

/** Paused shortly before the third of a second in which the most happens. `tick` is when that ends. */
export function liveliest(run) {
  const counts = [];
  fightWhile(copyMatch(run), ({ over, fields: [{ events }] }) => {
    counts.push(events.filter(({ type }) => ['shot', 'flourish', 'blast', 'burst'].includes(type)).length);
    return !over;
  });
  const sums = counts.map((_, end) =>
    counts.slice(end - toTicks(1 / 3), end + 1).reduce((sum, count) => sum + count, 0),
  );
  const tick = sums.indexOf(Math.max(...sums));
  fightWhile(run, (battle) => battle.tick < tick - toTicks(0.8));
  run.fight.paused = true;
  return { run, tick };
}

/** Paused once two teammates have met the leaks of a player who fielded nothing. The wave is cut short, so that both hold. */
export function rescue() {
  const run = prepOf(7, { players: 3 });
  run.seats[0].pieces = [];
  run.wave.groups = run.wave.groups.slice(0, 2);
  fightWhile(run, ({ tick }) => run.fight.kind !== 'jointDefence' || tick < toTicks(6));
  run.fight.paused = true;
  return { run, tick: run.battle.tick + toTicks(0.8) };
}
