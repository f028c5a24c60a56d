import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Quality } from '../../store/settings.ts';
import { DETAILS } from './detail.ts';
import { Landscape, type LandscapeOptions } from './Landscape.ts';
import { TITLE_LAYOUT } from './flyOver.ts';

interface WorldProps extends Omit<LandscapeOptions, 'layout'> {
  /** Null on the title screen. */
  layout: Layout | null;
  biome: Biome;
  seed: string;
  quality: Quality;
  reducedMotion: boolean;
}

export function World({ biome, seed, quality, reducedMotion, layout, ...rest }: WorldProps) {
  const isTitle = layout === null;
  const options = { ...rest, layout: layout ?? TITLE_LAYOUT };
  const invalidate = useThree((state) => state.invalidate);
  const landscape = useMemo(
    () => new Landscape(seed, biome, DETAILS[quality], isTitle),
    [seed, biome, quality, isTitle],
  );
  useEffect(() => () => landscape.dispose(), [landscape]);

  // Every view from the host brings new objects, and nearly always the same options.
  const optionsKey = JSON.stringify(options);
  const show = useEffectEvent(() => landscape.show(options));
  useLayoutEffect(() => {
    show();
    invalidate();
  }, [landscape, optionsKey, invalidate]);

  useFrame((_, elapsed) => {
    landscape.advance(elapsed, reducedMotion);
    if (landscape.isMoving) invalidate();
  });

  return (
    <>
      <primitive object={landscape.background} attach="background" />
      <primitive object={landscape} />
    </>
  );
}
