/** The packs that a host has, and the rulesets that they make. */
import { resolve } from 'node:path';
import type { Ruleset } from '../../../content/ruleset.ts';
import { applyPacks } from '../../../sim/packs/apply.ts';
import { withNeeds } from '../../../sim/packs/needs.ts';
import { describeProblem, type PackProblem } from '../../../sim/packs/problems.ts';
import type { LoadedPack } from '../../../sim/packs/read.ts';
import { Queue } from '../../../sim/queue.ts';
import { refuse, type Reading } from '../../../sim/validation/check.ts';
import { findPacks, problemsOf, type FoundPack } from './sources.ts';

export type Applied = { ruleset: Ruleset; warnings: PackProblem[] } | { problems: PackProblem[] };

/** Making one takes some tenths of a second, and keeping one some megabytes. */
const RULESETS_KEPT = 8;

export class PackLibrary {
  readonly folder: string;
  /** As of the last `scan`. */
  found: FoundPack[] = [];
  /** The ids of those from `--pack`, without any that has a mistake. */
  onByDefault: string[] = [];
  /** Why some pack from `--pack` is not on. */
  mistakes: PackProblem[] = [];
  /** The files of the player's own pack as this host last wrote them, by path. */
  readonly written = new Map<string, string>();
  /** Scans and changes to the folder take turns. */
  private readonly queue = new Queue();
  /** By their packs' hashes. The one that was used longest ago comes first. */
  private readonly applied = new Map<string, Applied>();

  constructor(
    readonly base: Ruleset,
    dataDir: string,
    /** Those that `--pack` named. */
    readonly paths: readonly string[],
  ) {
    this.folder = resolve(dataDir, 'packs');
  }

  /** Reads them all again, after `change` if there is one. */
  scan(change?: () => Promise<unknown>): Promise<void> {
    return this.queue.add(async () => {
      try {
        await change?.();
      } finally {
        this.found = await findPacks(this.folder, this.paths);
        this.settleArguments();
      }
    });
  }

  private withId(id: string): FoundPack | undefined {
    return this.found.find(({ pack }) => pack?.manifest.id === id);
  }

  /** With whatever they need. */
  rulesetWith(ids: readonly string[]): Reading<Ruleset> {
    const missing = ids.find((id) => !this.withId(id));
    return missing === undefined ? readingOf(this.apply(ids)) : refuse('noSuchPack', { id: missing });
  }

  /** It need not be one of the library's, and takes the place of one with its id. */
  applyAlone(pack: LoadedPack): Applied {
    return this.apply([pack.manifest.id], pack);
  }

  /** One from `--pack` that does not stand alone may build on those before it. */
  examine({ source, pack, problems }: FoundPack): Applied {
    if (!pack) return { problems };
    const alone = this.applyAlone(pack);
    if (source !== 'argument' || 'ruleset' in alone) return alone;
    const ids = this.argumentIds;
    return this.apply(ids.slice(0, ids.indexOf(pack.manifest.id) + 1));
  }

  private settleArguments(): void {
    const ids = this.argumentIds;
    const together = this.apply(ids);
    const fits = (on: string[]) => 'ruleset' in this.apply(on);
    this.onByDefault =
      'ruleset' in together
        ? ids
        : ids.reduce<string[]>((on, id) => (fits([...on, id]) ? [...on, id] : on), []);
    const unread = this.found.flatMap(({ source, problems }) => (source === 'argument' ? problems : []));
    this.mistakes = unread.length === 0 && 'problems' in together ? together.problems : unread;
  }

  private get argumentIds(): string[] {
    return this.found.flatMap(({ source, pack }) =>
      source === 'argument' && pack ? [pack.manifest.id] : [],
    );
  }

  private apply(ids: readonly string[], extra?: LoadedPack): Applied {
    const others = this.found.flatMap(({ pack }) =>
      pack && pack.manifest.id !== extra?.manifest.id ? pack : [],
    );
    return orProblems(ids.at(-1) ?? '', () => {
      const packs = withNeeds([...ids], extra ? [extra, ...others] : others);
      const key = packs.map(({ hash }) => hash).join();
      const applied = this.applied.get(key) ?? applyPacks(this.base, packs);
      this.applied.delete(key);
      this.applied.set(key, applied);
      for (const stale of [...this.applied.keys()].slice(0, -RULESETS_KEPT)) this.applied.delete(stale);
      return applied;
    });
  }
}

function orProblems(pack: string, apply: () => Applied): Applied {
  try {
    return apply();
  } catch (error) {
    return { problems: problemsOf(pack, error) };
  }
}

export function readingOf(applied: Applied): Reading<Ruleset> {
  if ('ruleset' in applied) return { ok: true, data: applied.ruleset };
  return refuse('packBroken', { problem: firstOf(applied.problems) });
}

export function firstOf(problems: PackProblem[]): string {
  return problems.slice(0, 1).map(describeProblem).join();
}
