import type { Ruleset } from '../../content/ruleset.ts';
import type { GameMap } from '../../content/schema/rust.ts';
import { at } from '../lookup.ts';
import { chance, createStream, shuffled } from '../random.ts';
import { WILD_MAP_ID, wildMap } from '../world/wildMaps.ts';
import type { Expedition } from './state.ts';

/** What a seed decides before anyone has moved. */
export function drawBriefing(ruleset: Ruleset, seed: string): Pick<Expedition, 'briefing' | 'hiddenBoss'> {
  const stream = createStream(seed, 'briefing');
  const draw = (entries: readonly { id: string }[]) => shuffled(stream, entries).map(({ id }) => id);
  const authored = at(draw(ruleset.maps.all), 0);
  const map = chance(createStream(seed, 'wild'), ruleset.expedition.wildMapPercent) ? WILD_MAP_ID : authored;
  return {
    briefing: {
      map,
      biome: mapOf(ruleset, { seed, briefing: { map } }).biome,
      families: draw(ruleset.families.all).slice(0, ruleset.expedition.waves.featuredFamilies),
      boss: at(draw(ruleset.bosses.all.filter((boss) => !boss.hidden)), 0),
      absentFoundry: at(draw(ruleset.bonds.all.filter((bond) => bond.kind === 'foundry')), 0),
    },
    hiddenBoss: draw(ruleset.bosses.all.filter((boss) => boss.hidden))[0] ?? null,
  };
}

/** The map of a match or a view. A wild one is taken from the world's terrain by the seed. */
export function mapOf(
  ruleset: Ruleset,
  { seed, briefing }: { seed: string; briefing: { map: string } },
): GameMap {
  return briefing.map === WILD_MAP_ID ? wildMap(seed) : ruleset.maps.get(briefing.map);
}
