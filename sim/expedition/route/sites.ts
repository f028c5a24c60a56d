/** The places where acts are played. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { GameMap } from '../../../content/schema/maps.ts';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Site } from '../../api/expeditionView.ts';
import { at } from '../../lookup.ts';
import { below, chance, createStream, pickOne, shuffled, type Stream } from '../../random.ts';
import { outlinedWildMap } from '../../world/outlinedWildMaps.ts';
import { WILD_MAP_ID, wildMap } from '../../world/wildMaps.ts';
import { deckOf } from '../cardDecks.ts';
import type { Expedition } from '../state.ts';
import { planOf } from '../calendar.ts';

/** The present site of a match or a view. */
export function siteOf({ sites }: { sites: Site[] }): Site {
  return at(sites, sites.length - 1);
}

/** A wild one follows from the site's seed. A trial's has the trial's id. */
export function mapOf(ruleset: Ruleset, { map, seed, biome }: Pick<Site, 'map' | 'seed' | 'biome'>): GameMap {
  const trial = ruleset.trials.find(map);
  if (trial) return { id: map, ...trial.map };
  if (map !== WILD_MAP_ID) return ruleset.maps.get(map);
  return ruleset.expedition.outlinedWildMaps ? outlinedWildMap(ruleset, seed, biome) : wildMap(seed);
}

export function drawWarden(ruleset: Ruleset, stream: Stream, biome: Biome): string | null {
  const native = ruleset.wardens.all.filter((warden) => warden.biome === biome);
  return pickOne(stream, native)?.id ?? null;
}

/** The choice for the next act. As far as the content allows, they differ in everything. The first is never the harder. */
export function drawSites(match: Expedition): Site[] {
  const { ruleset, seed, sites: visited } = match;
  const { route, waves, wildMapPercent } = ruleset.expedition;
  const act = visited.length + 1;
  const stream = createStream(seed, `sites/${act}`);
  const maps = freshFirst(stream, ruleset.maps.all, ({ biome }) =>
    visited.some((site) => site.biome === biome),
  );
  const unvisited = maps.filter(({ biome }) => !visited.some((site) => site.biome === biome));
  const oneOfEach = unvisited.filter((map) => unvisited.find(({ biome }) => biome === map.biome) === map);
  const preferred = [...new Set([...oneOfEach, ...maps])];
  const families = shuffled(stream, ruleset.families.all);
  const objectives = freshFirst(stream, ruleset.objectives.all, ({ id }) => siteOf(match).objective === id);
  const [prizes = [], relics = []] = (['prize', 'relic'] as const).map((kind) =>
    deckOf(match, stream, [kind], match.seats),
  );
  const harder = 1 + below(stream, route.sites - 1);
  const nth = <Entry>(entries: Entry[], index: number) => entries[index % entries.length];

  return preferred.slice(0, route.sites).map(({ id, biome }, index) => ({
    map: chance(stream, wildMapPercent) ? WILD_MAP_ID : id,
    seed: `${seed}/${act}/${index}`,
    biome,
    families: Array.from(
      { length: Math.min(waves.featuredFamilies, families.length) },
      (_, place) => at(families, (index * waves.featuredFamilies + place) % families.length).id,
    ),
    warden: act < planOf(ruleset, match.length).acts.length ? drawWarden(ruleset, stream, biome) : null,
    objective: nth(objectives, index)?.id ?? null,
    prize: nth(index === harder ? relics : prizes, index)?.id ?? null,
    harder: index === harder,
  }));
}

function freshFirst<Entry>(
  stream: Stream,
  entries: readonly Entry[],
  isStale: (entry: Entry) => boolean,
): Entry[] {
  return shuffled(stream, entries).toSorted((a, b) => Number(isStale(a)) - Number(isStale(b)));
}
