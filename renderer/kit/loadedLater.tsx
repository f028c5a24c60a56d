import { lazy, Suspense, type ComponentType } from 'react';

/** A component whose code is fetched when it is first drawn. Until then it draws nothing. */
export function loadedLater<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
