import { DebugOverlay } from './debug/DebugOverlay.tsx';
import { Scene } from './scene/Scene.tsx';

export function App() {
  return (
    <>
      <Scene />
      <DebugOverlay />
    </>
  );
}
