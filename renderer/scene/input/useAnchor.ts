import { addAfterEffect } from '@react-three/fiber';
import { useLayoutEffect, useRef } from 'react';
import type { Tile } from '../../../sim/board/tile.ts';
import { pixelsPerTile, project } from '../camera/projection.ts';

/** Keeps an element over a tile as the camera moves, with no render. It also gets `--x` and `--tile`, and `--east` and `--south` as angles. */
export function useAnchor({ x, z }: Tile, height: number) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const place = () => {
      const style = ref.current?.style;
      if (!style) return;
      const centre = project(x, height, z);
      const angleTo = (dx: number, dz: number) => {
        const other = project(x + dx, height, z + dz);
        return `${Math.atan2(other.y - centre.y, other.x - centre.x)}rad`;
      };
      style.translate = `${Math.round(centre.x)}px ${Math.round(centre.y)}px`;
      style.setProperty('--x', `${Math.round(centre.x)}px`);
      style.setProperty('--tile', `${pixelsPerTile(x, z)}px`);
      style.setProperty('--east', angleTo(1, 0));
      style.setProperty('--south', angleTo(0, 1));
    };
    place();
    return addAfterEffect(place);
  }, [x, z, height]);
  return ref;
}
