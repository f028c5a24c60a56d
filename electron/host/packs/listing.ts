/** A library's packs as a page shows them. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { wordingsOf } from '../../../content/packLabels.ts';
import { PACK_NAMESPACES } from '../../../content/presentation.ts';
import type { Ruleset } from '../../../content/ruleset.ts';
import { remembered } from '../../../sim/lookup.ts';
import { MOST_PROBLEMS } from '../../../sim/packs/problems.ts';
import type { LanguageFile, ListedPack } from '../../../sim/packs/listed.ts';
import type { Applied, PackLibrary } from './library.ts';
import type { FoundPack } from './sources.ts';

type Examined = Omit<ListedPack, 'source' | 'file' | 'manifest'>;

export class PackListing {
  /** For the library's packs as they last were. Examining each takes a ruleset. */
  private last: { found: FoundPack[]; key: string; packs: Promise<ListedPack[]> } | null = null;
  private readonly languagesOf = remembered((found: FoundPack[]) =>
    JSON.stringify(languageFilesIn(found, this.library.base)),
  );

  constructor(private readonly library: PackLibrary) {}

  list(): Promise<ListedPack[]> {
    const { found } = this.library;
    if (this.last?.found === found) return this.last.packs;
    const key = JSON.stringify(
      found.map(({ source, file, pack, problems }) => [source, file, pack?.texts, pack?.warnings, problems]),
    );
    this.last = { found, key, packs: this.last?.key === key ? this.last.packs : this.examineAll(found) };
    return this.last.packs;
  }

  /** As JSON. Every page asks as it loads, so it is made once for each scan. */
  languages(): string {
    return this.languagesOf(this.library.found);
  }

  private async examineAll(all: FoundPack[]): Promise<ListedPack[]> {
    const listed = [];
    for (const found of all) {
      // Rooms play on between two packs.
      await nextTurn();
      const { source, file, pack } = found;
      listed.push({
        source,
        file,
        manifest: pack?.manifest ?? null,
        ...describe(this.library.examine(found)),
      });
    }
    return listed;
  }
}

/**
 * Only the languages that the game lacks: a pack's lines in the others belong to the runs that have it on.
 * So do the names that a pack with data gives to entries.
 */
function languageFilesIn(found: FoundPack[], base: Ruleset): LanguageFile[] {
  const builtIn = new Set(base.presentation.text.map(({ language }) => language));
  return found.toReversed().flatMap(({ pack }) => {
    const files = Object.entries(pack?.files ?? {});
    const withheld = files.some(([path]) => path.startsWith('data/')) ? PACK_NAMESPACES : [];
    return files.flatMap(([path, lines]) => {
      const [, language, namespace] = /^text\/([^/]+)\/([^/]+)\.json$/.exec(path) ?? [];
      if (!language || !namespace || builtIn.has(language) || withheld.includes(namespace)) return [];
      return [{ language, namespace, lines }];
    });
  });
}

function describe(applied: Applied): Examined {
  if ('problems' in applied) return { ...applied, warnings: [], turnsOn: [], changes: [], trials: [] };
  const { ruleset, warnings } = applied;
  const changes = ruleset.packs.at(-1)?.changes ?? [];
  const trials = changes.flatMap(({ kind, id }) => (kind === 'trials' && ruleset.trials.find(id)) || []);
  return {
    problems: [],
    warnings: warnings.slice(0, MOST_PROBLEMS),
    turnsOn: ruleset.packs.map(({ id }) => id),
    changes: changes.map((change) => ({
      ...change,
      name: wordingsOf(ruleset, change.kind, change.id, 'name'),
    })),
    trials: trials.map(({ id, topic, map }) => ({
      id,
      topic,
      map,
      name: wordingsOf(ruleset, 'trials', id, 'name'),
      task: wordingsOf(ruleset, 'trials', id, 'task'),
    })),
  };
}
