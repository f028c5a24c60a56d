/**
 * A match's state is declared by interfaces, and its schemas are tied to them. The types cannot come from the
 * schemas as they do elsewhere: these schemas are built for one ruleset, and they sit above the folders that use the
 * types, which keeps them out of the page's first download.
 */
import type { z } from 'zod';

/** Without this, an optional field that one side lacks would go unnoticed. */
type DeepRequired<Type> = Type extends object ? { [Key in keyof Type]-?: DeepRequired<Type[Key]> } : Type;

type Fits<A, B> = [A, DeepRequired<A>] extends [B, DeepRequired<B>] ? true : false;

type Mismatch<A, B> = [Fits<A, B>, Fits<B, A>] extends [true, true] ? [] : [schemaDiffersFromItsType: never];

/** `tiedTo<Tile>()(schema)` does not compile once either has a field or a case that the other lacks. */
export function tiedTo<Type>() {
  return <Schema extends z.ZodType<Type>>(
    schema: Schema,
    ..._mismatch: Mismatch<z.output<Schema>, Type>
  ): z.ZodType<Type> => schema;
}
