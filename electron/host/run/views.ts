/**
 * A match's views, as copies that never change. A part that is as it was is the same object as before, and one that
 * all seats see is copied once, so each client's patch is found by comparing a few references.
 */
import type { Match, MatchView } from '../../../sim/match/match.ts';
import { diff, patched } from '../../../sim/protocol/patch.ts';

interface Moment {
  revision: number;
  viewer: ReturnType<Match['viewer']>;
  /** By the part of a view that each was copied from. */
  copies: Map<unknown, unknown>;
}

export class Views {
  private moment: Moment | undefined;
  private readonly latest = new Map<number | null, { revision: number; view: MatchView }>();

  constructor(private readonly match: Match) {}

  of(seat: number | null): MatchView {
    const { revision } = this.match;
    const before = this.latest.get(seat);
    if (before?.revision === revision) return before.view;
    if (this.moment?.revision !== revision)
      this.moment = { revision, viewer: this.match.viewer(), copies: new Map() };

    const { viewer, copies } = this.moment;
    const view = viewer(seat);
    const older = new Map(Object.entries(before?.view ?? {}));
    for (const [key, part] of Object.entries(view)) {
      // The history is most of a late view, and the match only ever replaces it.
      if (!copies.has(part)) copies.set(part, key === 'history' ? part : copyOf(part, older.get(key)));
      Object.assign(view, { [key]: copies.get(part) });
    }
    this.latest.set(seat, { revision, view });
    return view;
  }
}

function copyOf(part: unknown, older: unknown): unknown {
  const patch = diff(older, part);
  return patch ? patched(older, structuredClone(patch)) : older;
}
