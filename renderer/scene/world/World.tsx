import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useEffectEvent, useLayoutEffect, useMemo } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Quality } from '../../store/settings.ts';
import { DETAILS } from './detail.ts';
import { Diorama, type Setting } from './Diorama.ts';

interface WorldProps extends Setting {
  biome: Biome;
  seed: string;
  quality: Quality;
  reducedMotion: boolean;
}

/** A scene that draws on demand may have slept for minutes, and the rise should still be seen. */
const LONGEST_STEP = 0.25;

export function World({ biome, seed, quality, reducedMotion, ...setting }: WorldProps) {
  const invalidate = useThree((state) => state.invalidate);
  const diorama = useMemo(() => new Diorama(seed, biome, DETAILS[quality]), [seed, biome, quality]);
  useEffect(() => () => diorama.dispose(), [diorama]);

  // Every view from the host brings new objects, and nearly always the same setting.
  const settingKey = JSON.stringify(setting);
  const show = useEffectEvent(() => diorama.show(setting));
  useLayoutEffect(() => {
    show();
    invalidate();
  }, [diorama, settingKey, invalidate]);

  useFrame((_, elapsed) => {
    diorama.advance(Math.min(elapsed, LONGEST_STEP), reducedMotion);
    if (diorama.isRising) invalidate();
  });

  return (
    <>
      <primitive object={diorama.background} attach="background" />
      <primitive object={diorama} />
    </>
  );
}
