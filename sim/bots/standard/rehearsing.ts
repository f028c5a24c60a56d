/** Tries layouts against the coming wave, within a fixed number of ticks. */
import { createBattle } from '../../battle/create.ts';
import type { BattleOutcome } from '../../battle/outcome.ts';
import { outcomeOf } from '../../battle/settle.ts';
import { step } from '../../battle/step.ts';
import { leaksOf } from '../../expedition/fights/losses.ts';
import { rehearsalOf } from '../../expedition/queries/rehearsal.ts';
import type { ExpeditionView, SeatView } from '../../protocol/view.ts';
import { nextBits } from '../../random.ts';
import type { Post, Turn } from '../bot.ts';
import { layOut, survey, type Style } from './layouts.ts';

const TICKS_A_ROUND = 7200;
/** A boss fight is judged by how it stands after this long. */
const LONGEST_REHEARSAL = 2700;
const TICKS_A_SLICE = 60;

const STYLES: Style[] = [
  { line: 3, spacing: 0.2 },
  { line: 5, spacing: 0.2 },
  { line: 2, spacing: 1.5 },
  { line: 7, spacing: 1 },
  { line: 4, spacing: 2.5 },
];

export function* rehearseLayouts({ bot, view, seat }: Turn): Generator<void, Post[]> {
  const ground = yield* survey(seat);
  const take = nextBits(bot.stream);
  const tried = new Set<string>();
  let best = { posts: [] as Post[], score: -Infinity };
  let ticksLeft = TICKS_A_ROUND;
  for (const style of STYLES) {
    const posts = layOut(ground, style);
    if (tried.has(JSON.stringify(posts))) continue;
    tried.add(JSON.stringify(posts));

    const battle = createBattle(rehearsalOf(aloneWith(view, seat, posts), seat.seat, take));
    while (!battle.over && battle.tick < LONGEST_REHEARSAL && ticksLeft > 0) {
      step(battle);
      if (--ticksLeft % TICKS_A_SLICE === 0) yield;
    }
    if (ticksLeft === 0) break;
    const score = scoreOf(outcomeOf(battle));
    if (score > best.score) best = { posts, score };
    if (score >= 0) break;
  }
  return best.posts;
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

/** Zero when nothing leaks and no boss is left. */
function scoreOf(outcome: BattleOutcome): number {
  const leaked = leaksOf(outcome).reduce((sum, leak) => sum + leak.life * (1000 + leak.health), 0);
  return -leaked - (outcome.assault?.bossHealth ?? 0);
}
