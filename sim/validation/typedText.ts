/** What players type. A check that fails carries the refusal that names its limit. */
import { z } from 'zod';
import { LIMITS } from './limits.ts';
import type { NetRefusal } from './netRefusal.ts';

/** Control characters, and the marks that would turn the text round them back to front. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function typedText(limit: number, tooLong: NetRefusal['code'], empty?: NetRefusal['code']) {
  return z
    .string()
    .overwrite((text) => text.replace(UNPRINTABLE, ' ').trim())
    .refine((text) => Array.from(text).length <= limit, {
      params: { code: tooLong, values: { limit } },
    })
    .refine((text) => !empty || text !== '', { params: { code: empty } });
}

export const nameSchema = typedText(LIMITS.nameLength, 'nameTooLong', 'nameEmpty');
/** Of a design or an army, which may go unnamed. */
export const titleSchema = typedText(LIMITS.nameLength, 'nameTooLong');
export const chatSchema = typedText(LIMITS.chatLength, 'chatTooLong', 'chatEmpty');
/** A drawn trial's task or hint, which may be left out. */
export const captionSchema = typedText(LIMITS.chatLength, 'chatTooLong');
export const passcodeSchema = typedText(LIMITS.passcodeLength, 'passcodeTooLong');
export const seedSchema = typedText(LIMITS.seedLength, 'seedTooLong');
