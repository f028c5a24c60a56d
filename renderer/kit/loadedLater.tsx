import { useEffect, useState, type ComponentType } from 'react';

/**
 * A component whose code is fetched when it is first drawn. Until then it draws `Meanwhile`, or nothing.
 * It does not suspend, since React keeps a fallback up for 300 ms however soon the code is there.
 */
export function loadedLater<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Meanwhile?: ComponentType,
) {
  let known: { Loaded: ComponentType<Props> } | undefined;
  return function LoadedLater(props: Props) {
    const [result, setResult] = useState<typeof known | { error: unknown }>(known);
    useEffect(() => {
      if (result) return;
      load().then(
        (Loaded) => setResult((known ??= { Loaded })),
        (error: unknown) => setResult({ error }),
      );
    }, [result]);
    if (!result) return Meanwhile && <Meanwhile />;
    if ('error' in result) throw result.error;
    return <result.Loaded {...props} />;
  };
}
