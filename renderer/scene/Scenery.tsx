import { useShallow } from 'zustand/shallow';
import { useSettings } from '../store/settings.ts';
import { useStage } from './stage/store.ts';
import { World } from './world/World.tsx';

/** The land that the title screen flies over. */
const TITLE_SITE = { biome: 'meadow', seed: 'last plateau' } as const;

export function Scenery() {
  const stage = useStage((state) => state.stage);
  const settings = useSettings(useShallow(({ quality, reducedMotion }) => ({ quality, reducedMotion })));
  const isIsometric = useSettings(({ camera }) => camera === 'isometric');
  if (!stage) return <World layout={null} platforms={[]} {...TITLE_SITE} {...settings} />;
  const { layout, platforms, biome, openGates, view } = stage;
  return (
    <World
      layout={layout}
      platforms={platforms}
      biome={biome}
      seed={view.seed}
      openGates={openGates}
      isIsometric={isIsometric}
      {...settings}
    />
  );
}
