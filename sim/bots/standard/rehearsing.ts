/** Tries layouts against the coming wave, within a fixed number of ticks. */
import { createBattle } from '../../battle/create.ts';
import type { Battle } from '../../battle/state.ts';
import { step } from '../../battle/step.ts';
import { leaksOf } from '../../expedition/fights/losses.ts';
import { rehearsalOf } from '../../expedition/queries/rehearsal.ts';
import type { ExpeditionView, SeatView } from '../../api/expeditionView.ts';
import { nextBits } from '../../random.ts';
import type { Plan, Post, Turn } from '../bot.ts';
import { layOut, type Style } from './layouts.ts';
import { survey } from './survey.ts';
import { isMet } from '../../battle/outcome/objectives.ts';
import { objectiveOf } from '../../expedition/objectives.ts';
import { wouldHold } from '../../expedition/queries/forecast.ts';
import { at } from '../../lookup.ts';
import type { Leak } from '../../battle/outcome/outcome.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';

/** No further layout is tried once a round's rehearsals have taken this long. */
const TICKS_A_ROUND = 3600;
/** A boss fight is judged by how it stands after this long. */
const LONGEST_BOSS_REHEARSAL = 1800;
/** It lures if it holds a wave this strong with no orders. The bounty is small, and not worth a leak. */
const LURE_TRIAL_PERCENT = 103;
const TICKS_A_SLICE = 60;
/** As much as two leaks. */
const OBJECTIVE_WORTH = 3000;

/** Each is the one that best made up for those before it, over many recorded preps. */
const STYLES: Style[] = [
  { line: 1, spacing: 0.2 },
  { line: 8, spacing: 0.2 },
  { line: 5, spacing: 0.2 },
  { line: 3, spacing: 0.2 },
  { line: 4, spacing: 1.5 },
];

export function* rehearseLayouts({ ruleset, bot, view, seat }: Turn): Generator<void, Plan> {
  const ground = yield* survey(ruleset, seat);
  const take = nextBits(bot.stream);
  const objective = objectiveOf(ruleset, view);
  const tried = new Set<string>();
  let best = { posts: [] as Post[], leaks: [] as Leak[], cost: Infinity };
  let ticks = 0;
  for (const style of STYLES) {
    const posts = layOut(ground, style);
    if (tried.has(JSON.stringify(posts))) continue;
    tried.add(JSON.stringify(posts));

    const battle = createBattle(ruleset, rehearsalOf(ruleset, aloneWith(view, seat, posts), seat.seat, take));
    while (!battle.over && !(battle.assault && battle.tick >= LONGEST_BOSS_REHEARSAL)) {
      step(battle);
      if (++ticks % TICKS_A_SLICE !== 0) continue;
      if (costOfLeaks(battle) >= best.cost) break;
      yield;
    }
    const isMissed = objective !== null && !isMet(objective, at(battle.fields, 0));
    const cost = costOfLeaks(battle) + (battle.assault?.bossHealth ?? 0) + (isMissed ? OBJECTIVE_WORTH : 0);
    if (cost < best.cost) best = { posts, leaks: leaksOf(battle), cost };
    if (cost === 0 || ticks >= TICKS_A_ROUND) break;
  }
  return { posts: best.posts, leaks: best.leaks };
}

/** The turn as it would be with one more group in the seat's wave. */
export function withGroup(turn: Turn, group: WaveGroup): Turn {
  const { view, seat: own } = turn;
  const seat = { ...own, wave: { ...own.wave, groups: [...own.wave.groups, group] } };
  return { ...turn, seat, view: { ...view, seats: view.seats.with(seat.seat, seat) } };
}

export function* holdsWithLure(turn: Turn): Generator<void, boolean> {
  const { ruleset, seat } = turn;
  if (!seat.lure) return false;
  return yield* wouldHold(ruleset, withGroup(turn, seat.lure.group).view, seat.seat, LURE_TRIAL_PERCENT);
}

/** A teammate's half of a boss field is not settled yet, so the bot rehearses as if it stood alone. */
function aloneWith(view: ExpeditionView, seat: SeatView, posts: Post[]): ExpeditionView {
  const pieces = seat.pieces.map((piece) => {
    const post = posts.find((each) => each.piece === piece.id);
    return post ? { ...piece, place: { on: 'board' as const, tile: post.tile, facing: post.facing } } : piece;
  });
  const own = { ...seat, pieces, life: Math.max(seat.life, seat.maxLife) };
  const others = (other: SeatView) => (view.coming === 'wave' ? other : { ...other, closed: true });
  return { ...view, seats: view.seats.map((other) => (other === seat ? own : others(other))) };
}

/** One that got through nearly dead counts for half as much as one that was never hit. */
function costOfLeaks(battle: Battle): number {
  return leaksOf(battle).reduce((sum, leak) => sum + leak.life * (1000 + leak.health), 0);
}
