import type { Ruleset } from '../../content/ruleset.ts';
import type { RunLength } from '../../content/schema/expeditionTuning.ts';
import { at } from '../lookup.ts';
import { chance, createStream, shuffled } from '../random.ts';
import { WILD_MAP_ID, wildMap } from '../world/wildMaps.ts';
import { drawWarden } from './route/sites.ts';
import type { Expedition } from './state.ts';
import { planOf } from './calendar.ts';

/** What a seed decides before anyone has moved. */
export function drawBriefing(
  ruleset: Ruleset,
  seed: string,
  length: RunLength,
): Pick<Expedition, 'briefing' | 'hiddenBoss' | 'sites'> {
  const stream = createStream(seed, 'briefing');
  const draw = (entries: readonly { id: string }[]) => shuffled(stream, entries).map(({ id }) => id);
  const authored = ruleset.maps.get(at(draw(ruleset.maps.all), 0));
  const isWild = chance(createStream(seed, 'wild'), ruleset.expedition.wildMapPercent);
  const { biome } = isWild ? wildMap(seed) : authored;
  const families = draw(ruleset.families.all).slice(0, ruleset.expedition.waves.featuredFamilies);
  const isOnlyAct = planOf(ruleset, length).acts.length === 1;
  return {
    briefing: {
      boss: at(draw(ruleset.bosses.all.filter((boss) => !boss.hidden)), 0),
      absentFoundry: at(draw(ruleset.bonds.all.filter((bond) => bond.kind === 'foundry')), 0),
    },
    hiddenBoss: draw(ruleset.bosses.all.filter((boss) => boss.hidden))[0] ?? null,
    sites: [
      {
        map: isWild ? WILD_MAP_ID : authored.id,
        seed,
        biome,
        families,
        warden: isOnlyAct ? null : drawWarden(ruleset, createStream(seed, 'warden'), biome),
        objective: null,
        prize: null,
        harder: false,
      },
    ],
  };
}
