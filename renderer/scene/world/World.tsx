import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Quality } from '../../store/settings.ts';
import { DETAILS } from './detail.ts';
import { Diorama, type Setting } from './Diorama.ts';
import { TITLE_LAYOUT } from './flyOver.ts';
import { TitleCast } from './TitleCast.tsx';

interface WorldProps extends Omit<Setting, 'layout'> {
  /** Null on the title screen. */
  layout: Layout | null;
  biome: Biome;
  seed: string;
  quality: Quality;
  reducedMotion: boolean;
}

export function World({ biome, seed, quality, reducedMotion, layout, ...rest }: WorldProps) {
  const isTitle = layout === null;
  const setting = { ...rest, layout: layout ?? TITLE_LAYOUT };
  const invalidate = useThree((state) => state.invalidate);
  const diorama = useMemo(
    () => new Diorama(seed, biome, DETAILS[quality], isTitle),
    [seed, biome, quality, isTitle],
  );
  useEffect(() => () => diorama.dispose(), [diorama]);

  // Every view from the host brings new objects, and nearly always the same setting.
  const settingKey = JSON.stringify(setting);
  const show = useEffectEvent(() => diorama.show(setting));
  useLayoutEffect(() => {
    show();
    invalidate();
  }, [diorama, settingKey, invalidate]);

  useFrame((_, elapsed) => {
    diorama.advance(elapsed, reducedMotion);
    if (diorama.isMoving) invalidate();
  });

  return (
    <>
      <primitive object={diorama.background} attach="background" />
      <primitive object={diorama} />
      {isTitle && <TitleCast idleMotion={DETAILS[quality].idleMotion && !reducedMotion} />}
    </>
  );
}
