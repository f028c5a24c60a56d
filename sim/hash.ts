/** FNV-1a over UTF-16 units, from a chosen offset. */
export function hashNumber(text: string, offset = 0x811c9dc5): number {
  let hash = offset;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** 16 hex digits over everything in a plain-data state. It detects a divergence; it is no signature. */
export function hashState(state: unknown): string {
  const text = JSON.stringify(state);
  return [hashNumber(text), hashNumber(text, 0x2545f491)]
    .map((half) => half.toString(16).padStart(8, '0'))
    .join('');
}
