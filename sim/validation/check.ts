/** Holds what came from outside to a schema. A refusal names the first fault, and the limit if it is one. */
import type { z } from 'zod';
import { netRefusalSchema, type NetRefusal } from './netRefusal.ts';

export type Reading<Data> = { ok: true; data: Data } | { ok: false; refusal: NetRefusal };

export function refuse(code: NetRefusal['code'], values?: NetRefusal['values']) {
  return { ok: false, refusal: { code, values } } as const;
}

/** Or zod would describe each of a list's million wrong entries, and run out of memory. */
export const AT_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** `malformed` is the code for a fault that has none of its own. */
export function check<Data>(
  schema: z.ZodType<Data>,
  value: unknown,
  malformed: 'badRequest' | 'documentDamaged',
): Reading<Data> {
  const { success, data, error } = schema.safeParse(value, AT_FIRST_FAULT);
  if (success) return { ok: true, data };
  const [issue] = error.issues;
  const field = issue?.path.join('.') || (malformed === 'badRequest' ? 'message' : 'data');
  if (issue?.code === 'custom' && issue.params)
    return { ok: false, refusal: netRefusalSchema.parse(issue.params) };
  if (issue?.code === 'too_big' && ['array', 'string'].includes(issue.origin))
    return refuse('overLimit', { field, limit: Number(issue.maximum) });
  return refuse(malformed, { field });
}
