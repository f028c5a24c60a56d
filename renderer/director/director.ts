/** Chooses the focus most worth seeing and says where the camera should be. It writes no labels. */
import { FOCUS_KINDS, type FocusKind } from '../../content/schema/directorTuning.ts';
import type { Tile } from '../../sim/board/tile.ts';
import { TICKS_PER_SECOND, TILE, toTicks } from '../../sim/measures.ts';
import type { Frame } from '../../sim/battle/view/frame.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { highlightBetween, type Highlight } from './highlights.ts';
import { candidatesIn, type Candidate } from './builders.ts';
import { nextSnapshot, type BattleSnapshot } from './snapshot.ts';
import { continues, hold, lock, type Focus } from './focus.ts';

export interface Direction {
  snapshot: BattleSnapshot;
  focus: Focus | null;
  highlight: (Highlight & { until: number }) | null;
  /** The best first. */
  candidates: (Candidate & { score: number })[];
}

/** The ground to keep on screen, in tiles. */
export interface Framing {
  min: Tile;
  max: Tile;
}

/** The camera never comes closer than this many tiles round the followed unit, nor nearer to the edge of a focus than the margin. */
const CLOSEST = { x: 3, z: 2 };
const MARGIN = 1;

function worthOf(kind: FocusKind, members: number): number {
  const policy = shownRuleset().director;
  return policy.worth[kind].base + policy.worth[kind].member * members;
}

/** `before` is null for a frame that follows no other. */
export function direct(before: Direction | null, frame: Frame, beacons: Tile[]): Direction {
  const snapshot = nextSnapshot(before?.snapshot ?? null, frame, beacons);
  const candidates = candidatesIn(snapshot, FOCUS_KINDS)
    .map((candidate) => ({ ...candidate, score: worthOf(candidate.kind, candidate.units.length) }))
    .toSorted((a, b) => b.score - a.score);
  const held = before?.focus ? hold(before.focus, candidates, snapshot) : null;
  const rival = candidates.find((candidate) => !held || !continues(held, candidate));
  const focus = rival && (!held || yields(held, rival, frame.tick)) ? lock(rival, snapshot) : held;
  return { snapshot, focus, highlight: before && nextHighlight(before, snapshot), candidates };
}

/** A pack is soft: it gives way at once to anything else. */
function yields(focus: Focus, rival: Direction['candidates'][number], tick: number): boolean {
  if (focus.kind === 'pack') return rival.kind !== 'pack';
  const policy = shownRuleset().director;
  if (tick - focus.scaledAt < toTicks(policy.scaleSeconds)) return false;
  const seconds = (tick - focus.lockedAt) / TICKS_PER_SECOND;
  const score = worthOf(focus.kind, focus.members.length) - seconds * policy.fatiguePerSecond;
  return rival.kind !== 'pack' && seconds >= policy.holdSeconds && rival.score > score + policy.switchMargin;
}

/** A highlight is not cut short by the next, and a run of leaks is one highlight. */
function nextHighlight(before: Direction, snapshot: BattleSnapshot): Direction['highlight'] {
  const { tick } = snapshot.frame;
  const fresh = highlightBetween(before.snapshot, snapshot);
  const running = before.highlight && before.highlight.until > tick ? before.highlight : null;
  const outranks = fresh?.kind === 'bossEnters' || fresh?.kind === 'wardenFalls' || fresh?.kind === 'warEnds';
  return fresh && (!running || outranks)
    ? { ...fresh, until: tick + toTicks(shownRuleset().director.beatSeconds) }
    : running;
}

/** Null is the whole field. */
export function framingOf({ focus }: Direction): Framing | null {
  const followed = focus?.members.find(({ id }) => id === focus.followed);
  if (!focus || !followed) return null;
  const span = (axis: 'x' | 'z') => {
    const places = focus.members.map((unit) => unit[axis] / TILE);
    const centre = followed[axis] / TILE;
    return {
      min: Math.min(centre - CLOSEST[axis], Math.min(...places) - MARGIN),
      max: Math.max(centre + CLOSEST[axis], Math.max(...places) + MARGIN),
    };
  };
  const [x, z] = [span('x'), span('z')];
  return { min: { x: x.min, z: z.min }, max: { x: x.max, z: z.max } };
}
