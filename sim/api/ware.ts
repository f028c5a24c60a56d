export const WARE_KINDS = ['unit', 'item', 'part'] as const;

/** What a shop sells, a player wishes for, or a teammate gives. */
export interface Ware {
  kind: (typeof WARE_KINDS)[number];
  of: string;
}

export function sameWare(a: Ware, b: Ware): boolean {
  return a.kind === b.kind && a.of === b.of;
}
