import { content } from '../../content/index.ts';
import type { GameMap } from '../../content/schema/rust.ts';
import { at } from '../lookup.ts';
import { chance, createStream, shuffled } from '../random.ts';
import { WILD_MAP_ID, wildMap } from '../world/wildMaps.ts';
import type { Expedition } from './state.ts';

/** What a seed decides before anyone has moved. */
export function drawBriefing(seed: string): Pick<Expedition, 'briefing' | 'hiddenBoss'> {
  const stream = createStream(seed, 'briefing');
  const draw = (entries: { id: string }[]) => shuffled(stream, entries).map(({ id }) => id);
  const authored = at(draw(content.maps.all), 0);
  const map = chance(createStream(seed, 'wild'), content.expedition.wildMapPercent) ? WILD_MAP_ID : authored;
  return {
    briefing: {
      map,
      biome: mapOf({ seed, briefing: { map } }).biome,
      families: draw(content.families.all).slice(0, content.expedition.waves.featuredFamilies),
      boss: at(draw(content.bosses.all.filter((boss) => !boss.hidden)), 0),
      absentFoundry: at(draw(content.bonds.all.filter((bond) => bond.kind === 'foundry')), 0),
    },
    hiddenBoss: draw(content.bosses.all.filter((boss) => boss.hidden))[0] ?? null,
  };
}

/** The map of a match or a view. A wild one is taken from the world's terrain by the seed. */
export function mapOf({ seed, briefing }: { seed: string; briefing: { map: string } }): GameMap {
  return briefing.map === WILD_MAP_ID ? wildMap(seed) : content.maps.get(briefing.map);
}
