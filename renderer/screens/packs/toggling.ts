import type { ListedPack } from '../../../sim/packs/listed.ts';

/** A pack comes on after whatever it needs, and goes off with whatever needs it. */
export function toggled(on: readonly string[], id: string, listed: readonly ListedPack[]): string[] {
  const turnsOn = (each: string) => listed.find(({ manifest }) => manifest?.id === each)?.turnsOn ?? [each];
  return on.includes(id)
    ? on.filter((each) => !turnsOn(each).includes(id))
    : [...new Set([...on, ...turnsOn(id)])];
}
