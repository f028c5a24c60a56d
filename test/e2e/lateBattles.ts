/** Twenty late battles, with every boss and warden, and a host that shows one after another at its liveliest moment. */
import { advance } from '../../sim/expedition/advance.ts';
import { applyCommand } from '../../sim/expedition/apply.ts';
import { roundsOf } from '../../sim/expedition/calendar.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import { homeLayoutOf } from '../../sim/expedition/fights/fields.ts';
import { beginRound } from '../../sim/expedition/phases.ts';
import { arrange } from '../../sim/expedition/pieces/arrange.ts';
import { gainUnit } from '../../sim/expedition/pieces/holdings.ts';
import { drawWave } from '../../sim/expedition/waves.ts';
import { frameOf } from '../../sim/battle/view/buildFrame.ts';
import { expeditionMatch } from '../../sim/match/expedition.ts';
import { MODES } from '../../sim/match/modes.ts';
import { toTicks } from '../../sim/measures.ts';
import { below, createStream, shuffled } from '../../sim/random.ts';
import { ruleset } from '../support/ruleset.ts';
import { startStagedHost } from './support/stagedHost.ts';

const BATTLES = 20;
/** What happens in this long before the moment is played, so that its shots and numbers are in the picture. */
const LEAD_IN = toTicks(0.8);
const SEARCHED = toTicks(45);
const ACTIONS = new Set(['shot', 'flourish', 'blast', 'burst']);

const { acts, eventRounds } = ruleset.expedition.lengths.full;
const LAST_ROUND = roundsOf(ruleset, 'full');
const LATE_ROUNDS = [1, 2, 3, 4]
  .map((back) => LAST_ROUND - back)
  .filter((round) => !eventRounds.includes(round));
const BIOMES = [...new Set(ruleset.maps.all.map(({ biome }) => biome))];

/** Those of one biome follow each other, so that the page builds few lands. */
function settings() {
  const wardens = ruleset.wardens.all.map(({ id, biome }) => ({
    name: id,
    warden: id,
    biome,
    round: acts.at(-2),
  }));
  const bosses = ruleset.bosses.all.map(({ id }) => ({ name: id, boss: id, round: LAST_ROUND }));
  const waves = Array.from({ length: BATTLES - wardens.length - bosses.length }, (_, index) => ({
    name: `wave-${index + 1}`,
    round: LATE_ROUNDS[index % LATE_ROUNDS.length],
  }));
  const others = [...bosses, ...waves].map((setting, index) => ({
    ...setting,
    biome: BIOMES[index % BIOMES.length],
  }));
  return BIOMES.flatMap((biome) => [...wardens, ...others].filter((setting) => setting.biome === biome));
}

/** The battle's first tick, with an army that is drawn from the seed. No bot plays up to it, so no retuning can lose it. */
function begin({ name, biome, round, warden = null, boss }) {
  const stream = createStream(name, 'late battle');
  const seats = [{ name: 'Commander', kind: 'human' }];
  const match = createExpedition(ruleset, {
    seed: name,
    difficulty: 'easy',
    length: 'full',
    timers: false,
    seats,
  });
  const [seat] = match.seats;
  const [map] = shuffled(
    stream,
    ruleset.maps.all.filter((each) => each.biome === biome),
  );
  const site = { ...match.sites[0], map: map.id, seed: biome, biome, warden };
  match.sites = acts.filter((_, act) => (acts[act - 1] ?? 0) < round).map(() => site);
  match.briefing.boss = boss ?? match.briefing.boss;
  match.round = round;
  match.wave = drawWave(ruleset, match, []);
  seat.layout = homeLayoutOf(map, 0);
  seat.life = seat.maxLife = 60;
  beginRound(match);

  const recruits = shuffled(stream, ruleset.units.all);
  const blockers = recruits.filter(({ roles }) => roles[0] === 'bulwark').slice(0, 2);
  const army = [...new Set([...blockers, ...recruits])].slice(
    0,
    ruleset.expedition.room.board - below(stream, 2),
  );
  for (const { id } of army) {
    const rank = warden ? 1 + below(stream, 2) : 2 + below(stream, 2);
    gainUnit(ruleset, seat, id, rank).place = { on: 'board', tile: { x: 1, z: 1 }, facing: 'east' };
  }
  seat.pieces = arrange(ruleset, { ...seat, wave: match.wave });
  const { refusal } = applyCommand(match, 0, { type: 'ready', ready: true });
  if (refusal) throw new Error(`The battle "${name}" did not begin: ${refusal.code}`);
  return match;
}

/** One of them by its name, at its first tick. */
export function lateBattle(name) {
  return begin(settings().find((setting) => setting.name === name));
}

/** The tick with the most of the Rust on the field and the most going on, while the boss or the warden is there. */
function liveliestTick(setting) {
  const match = begin(setting);
  const giant = setting.boss ?? setting.warden;
  const actions = [];
  let best = { tick: 0, score: 0 };
  for (const { battle } = match; !battle.over && battle.tick < SEARCHED;) {
    advance(match);
    actions.push(battle.fields[0].events.filter(({ type }) => ACTIONS.has(type)).length);
    if (battle.tick % 5 !== 0 || battle.tick <= LEAD_IN || battle.over) continue;
    const standing = frameOf(battle, 0, []).units.filter(({ wreck }) => !wreck);
    if (giant && !standing.some(({ look }) => look.id === giant)) continue;
    const score = standing.length * actions.slice(-LEAD_IN).reduce((sum, count) => sum + count, 1);
    if (score > best.score) best = { tick: battle.tick, score };
  }
  if (best.tick === 0) throw new Error(`The battle "${setting.name}" has no moment to show`);
  return best.tick;
}

function beforeLiveliest(setting) {
  const [match, tick] = [begin(setting), liveliestTick(setting)];
  while (match.battle.tick < tick - LEAD_IN) advance(match);
  return match;
}

/** Whatever run the page starts stands still in a battle. Time passes only by `playLeadIn`, and then in one frame. */
export async function startLateBattleHost() {
  const battles = settings();
  const state = begin(battles[0]);
  let isDue = false;
  const leadIn = () => {
    const [field] = state.battle.fields;
    const events = Array.from({ length: LEAD_IN }, () => (advance(state), [...field.events]));
    field.events = events.flat();
    isDue = false;
  };
  const start = () =>
    Object.create(expeditionMatch(state), { pace: { get: () => Number(isDue) }, advance: { value: leadIn } });
  const host = await startStagedHost({ modes: { ...MODES, expedition: { ...MODES.expedition, start } } });
  return {
    ...host,
    battles,
    giants: [...ruleset.bosses.all, ...ruleset.wardens.all].map(({ id }) => id),
    /** Returns the tick that it stands at, and the one that it will be played to. */
    show(setting) {
      Object.assign(state, beforeLiveliest(setting), {
        revision: state.revision + 1,
        battleId: state.battleId + 1,
      });
      return { battle: state.battleId, from: state.battle.tick, to: state.battle.tick + LEAD_IN };
    },
    playLeadIn: () => (isDue = true),
  };
}
