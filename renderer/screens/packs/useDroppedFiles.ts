import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files that are dropped anywhere in the window. True while some are held over it. */
export function useDroppedFiles(onDrop: (files: File[]) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop') =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          // Or the browser would open the file in place of the game.
          event.preventDefault();
          setDragging(type === 'dragover');
          if (type === 'drop') take([...event.dataTransfer.files]);
        },
        { signal: listening.signal },
      );
    (['dragover', 'dragleave', 'drop'] as const).forEach(on);
    return () => listening.abort();
  }, []);
  return isDragging;
}
