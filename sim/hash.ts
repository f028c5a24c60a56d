const FIRST_OFFSET = 0x811c9dc5;
const SECOND_OFFSET = 0x2545f491;

/** FNV-1a over UTF-16 units, from a chosen offset. */
export function hashNumber(text: string, offset = FIRST_OFFSET): number {
  return finish(mix(offset, text));
}

/** 16 hex digits over everything in a plain-data state. It detects a divergence; it is no signature. */
export function hashState(state: unknown): string {
  return new RunningHash().add(JSON.stringify(state)).digest();
}

/** `hashState` for JSON that comes in pieces. */
export class RunningHash {
  private halves = [FIRST_OFFSET, SECOND_OFFSET];

  add(text: string): this {
    this.halves = this.halves.map((half) => mix(half, text));
    return this;
  }

  digest(): string {
    return this.halves.map((half) => finish(half).toString(16).padStart(8, '0')).join('');
  }
}

function mix(start: number, text: string): number {
  let hash = start;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

function finish(hash: number): number {
  return (hash ^ (hash >>> 15)) >>> 0;
}
