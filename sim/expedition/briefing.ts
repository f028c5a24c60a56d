import { content } from '../../content/index.ts';
import { at } from '../lookup.ts';
import { createStream, shuffled } from '../random.ts';
import type { Expedition } from './state.ts';

/** What a seed decides before anyone has moved. */
export function drawBriefing(seed: string): Pick<Expedition, 'briefing' | 'hiddenBoss'> {
  const stream = createStream(seed, 'briefing');
  const draw = (entries: { id: string }[]) => shuffled(stream, entries).map(({ id }) => id);
  return {
    briefing: {
      map: at(draw(content.maps.all), 0),
      families: draw(content.families.all).slice(0, content.expedition.waves.featuredFamilies),
      boss: at(draw(content.bosses.all.filter((boss) => !boss.hidden)), 0),
      absentFoundry: at(draw(content.bonds.all.filter((bond) => bond.kind === 'foundry')), 0),
    },
    hiddenBoss: draw(content.bosses.all.filter((boss) => boss.hidden))[0] ?? null,
  };
}
