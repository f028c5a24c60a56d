import type { Site } from '../../../sim/api/expeditionView.ts';
import { WILD_MAP_ID } from '../../../sim/world/wildMaps.ts';
import { t } from '../../text/i18n.ts';

export function storyOf({ map, biome }: Site): string {
  return t(map === WILD_MAP_ID ? `campaign:maps.${map}.story.${biome}` : `campaign:maps.${map}.story`);
}
