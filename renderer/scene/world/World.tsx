import { useFrame, useThree } from '@react-three/fiber';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Quality } from '../../store/settings.ts';
import { DETAILS } from './detail.ts';
import type { LandscapeOptions } from './Landscape.ts';
import { LandscapeSwitcher } from './LandscapeSwitcher.ts';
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
  const [switcher] = useState(() => new LandscapeSwitcher());
  useLayoutEffect(() => () => switcher.dispose(), [switcher]);

  // Every view from the host brings new objects, and nearly always the same options.
  const optionsKey = JSON.stringify(options);
  const show = useEffectEvent(() =>
    switcher.show({ seed, biome, detail: DETAILS[quality], isTitle }, options),
  );
  useLayoutEffect(() => {
    show();
    invalidate();
  }, [seed, biome, quality, isTitle, optionsKey, invalidate]);

  useFrame((_, elapsed) => {
    switcher.advance(elapsed, reducedMotion);
    if (switcher.isMoving) invalidate();
  });

  return (
    <>
      <primitive object={switcher.background} attach="background" />
      <primitive object={switcher} />
    </>
  );
}
