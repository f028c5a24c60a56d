/**
 * Swaps each string in some data, in place, for the engine's one shared copy of it. A tick compares the content's words
 * thousands of times, and shared strings are compared by address, where the others are compared by letter.
 */
export function internStrings<Data>(data: Data): Data {
  if (typeof data !== 'object' || data === null || Object.isFrozen(data)) return data;
  const members = data as Record<string, unknown>;
  for (const [key, member] of Object.entries(members))
    members[key] = typeof member === 'string' ? sharedCopyOf(member) : internStrings(member);
  return data;
}

/** Engines share the names of properties. */
function sharedCopyOf(text: string): string {
  return Object.keys({ __proto__: null, [text]: true })[0] ?? text;
}
