/** Parsed JSON by its path, laid out as `content/` is: `data/`, `text/`, `shapes/` and `icons.json`. */
export type Pack = Readonly<Record<string, unknown>>;

/** The files under one folder of a pack, by their path within it. */
export function filesIn(pack: Pack, folder: string): Record<string, unknown> {
  const prefix = `${folder}/`;
  return Object.fromEntries(
    Object.entries(pack).flatMap(([path, json]) =>
      path.startsWith(prefix) ? [[path.slice(prefix.length), json]] : [],
    ),
  );
}

export function isRecord(value: unknown): value is Pack {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
