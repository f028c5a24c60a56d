import { lazy, Suspense, type ComponentType } from 'react';

/** A component whose code is fetched when it is first drawn. Until then it draws `Meanwhile`, or nothing. */
export function loadedLater<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile?: ComponentType,
) {
  const Loaded = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense fallback={Meanwhile && <Meanwhile />}>
      <Loaded {...props} />
    </Suspense>
  );
}
