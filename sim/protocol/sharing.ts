/** Designs and armies as files, and as codes to paste. Reading one stores nothing: the caller does, if it is sound. */
import { base32crockford } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { hashNumber } from '../hash.ts';
import { armySchema, faultsOfFormation, type FormationFault } from '../skirmish/army.ts';
import { designSchema, faultsOfDesign, type DesignFault } from '../workshop/design.ts';
import { formatDocument, parseDocument, type DocumentFormat } from './documents.ts';
import { LIMITS } from './limits.ts';
import type { NetRefusal } from './netRefusal.ts';

const sharedSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('design'), design: designSchema }),
  z.strictObject({ kind: z.literal('army'), army: armySchema }),
]);
export type Shared = z.infer<typeof sharedSchema>;

const SHARED: DocumentFormat<Shared> = { name: 'shared', schema: sharedSchema, upgrades: [] };

export type ImportFailure =
  | { why: 'unreadable'; refusal: NetRefusal }
  | { why: 'noCode' | 'brokenCode' }
  | { why: 'codeTooLong'; limit: number }
  | { why: 'unbuildable'; faults: (DesignFault | FormationFault)[] };

export type Imported = { ok: true; shared: Shared } | ({ ok: false } & ImportFailure);

export function toFile(shared: Shared): string {
  return formatDocument(SHARED, shared);
}

/** `text` is the file decoded as a `TextDecoder` does it, which drops a byte-order mark. */
export function fromFile(text: string): Imported {
  const reading = parseDocument(SHARED, text);
  if (!reading.ok) return { ok: false, why: 'unreadable', refusal: reading.refusal };
  const shared = reading.data;
  const faults = shared.kind === 'design' ? faultsOfDesign(shared.design) : faultsOfFormation(shared.army);
  return faults.length > 0 ? { ok: false, why: 'unbuildable', faults } : { ok: true, shared };
}

/** Letters and digits only, in either case, so that no chat app takes any of it for markup. */
const CODE_PREFIX = 'PLATEAU';
const CHECK_DIGITS = 8;

function checkOf(body: string): string {
  return hashNumber(body).toString(16).padStart(CHECK_DIGITS, '0').toUpperCase();
}

export function toCode(shared: Shared): string {
  const body = base32crockford.encode(
    deflateSync(strToU8(toFile(shared)), { level: 9, dictionary: DICTIONARY }),
  );
  return CODE_PREFIX + checkOf(body) + body;
}

/** Spaces, line breaks, quotes and whatever comes before the code are ignored. */
export function fromCode(pasted: string): Imported {
  if (pasted.length > LIMITS.codeLength) return { ok: false, why: 'codeTooLong', limit: LIMITS.codeLength };
  const letters = pasted.toUpperCase().replaceAll(/[^0-9A-Z]/g, '');
  // The body's alphabet has no L or U, so the prefix cannot occur inside it.
  const start = letters.lastIndexOf(CODE_PREFIX);
  if (start < 0) return { ok: false, why: 'noCode' };
  const check = letters.slice(start + CODE_PREFIX.length, start + CODE_PREFIX.length + CHECK_DIGITS);
  const body = letters.slice(start + CODE_PREFIX.length + CHECK_DIGITS);
  if (check !== checkOf(body)) return { ok: false, why: 'brokenCode' };
  try {
    return fromFile(strFromU8(inflateSync(base32crockford.decode(body), { dictionary: DICTIONARY })));
  } catch {
    return { ok: false, why: 'brokenCode' };
  }
}

/** Text that every code repeats, which keeps codes short. It is part of the format, and must never change. */
const DICTIONARY = strToU8(
  '{"format":"last-plateau/shared","version":1,"data":{"kind":"army","army":{"name":"","units":[' +
    '"tile":{"x":1,"z":2},"facing":"east"},{"format":"last-plateau/shared","version":1,"data":{"kind":"design",' +
    '"design":{"name":"","paint":"","blueprint":{"chassis":{"part":"","level":3},"parts":[{"part":"","level":2},' +
    '{"part":"","level":1},{"part":"","level":1}]}}}}',
);
