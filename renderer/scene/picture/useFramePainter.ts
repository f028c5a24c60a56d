import { useThree } from '@react-three/fiber';
import { useEffect, useMemo } from 'react';
import { FramePainter } from './FramePainter.ts';

/** The painter of the canvas that the component is in. */
export function useFramePainter(): FramePainter {
  const gl = useThree((state) => state.gl);
  const invalidate = useThree((state) => state.invalidate);
  const painter = useMemo(() => new FramePainter(gl, invalidate), [gl, invalidate]);
  useEffect(() => {
    const stop = new AbortController();
    // Words on the field are drawn again in their own face once that has loaded.
    document.fonts.addEventListener('loadingdone', () => painter.refresh(), { signal: stop.signal });
    gl.domElement.addEventListener('webglcontextrestored', () => painter.refresh(), { signal: stop.signal });
    return () => {
      stop.abort();
      painter.dispose();
    };
  }, [gl, painter]);
  return painter;
}
