/** Designs and armies as files, and as codes to paste. Reading one stores nothing: the caller does, if it is sound. */
import { base32crockford } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { hashNumber } from '../hash.ts';
import { armySchema, faultsOfFormation, type FormationFault } from '../workshop/army.ts';
import { designSchema, faultsOfDesign, type DesignFault } from '../workshop/design.ts';
import { formatDocument, parseDocument, type DocumentFormat } from './documents.ts';
import { LIMITS } from '../validation/limits.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';

const sharedSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('design'), design: designSchema }),
  z.strictObject({ kind: z.literal('army'), army: armySchema }),
]);
export type Shared = z.infer<typeof sharedSchema>;

const SHARED: DocumentFormat<Shared> = { name: 'shared', schema: sharedSchema, upgrades: [] };

export type ImportFailure =
  | { why: 'unreadable'; refusal: NetRefusal }
  | { why: 'noCode' | 'brokenCode' | 'manyCodes' | 'notUtf8' }
  | { why: 'codeTooLong'; limit: number }
  | { why: 'unbuildable'; faults: (DesignFault | FormationFault)[] };

export type Imported = { ok: true; shared: Shared } | ({ ok: false } & ImportFailure);

export function toFile(shared: Shared): string {
  return formatDocument(SHARED, shared);
}

/** `text` is the file decoded as a `TextDecoder` does it, which drops a byte-order mark. */
function fromFile(ruleset: Ruleset, text: string): Imported {
  const reading = parseDocument(SHARED, text);
  if (!reading.ok) return { ok: false, why: 'unreadable', refusal: reading.refusal };
  const shared = reading.data;
  const faults =
    shared.kind === 'design'
      ? faultsOfDesign(ruleset, shared.design)
      : faultsOfFormation(ruleset, shared.army);
  return faults.length > 0 ? { ok: false, why: 'unbuildable', faults } : { ok: true, shared };
}

/** Letters and digits only, in either case, so that no chat app takes any of it for markup. */
const CODE_PREFIX = 'PLATEAU';
const CHECK_DIGITS = 8;
const CODE_START = new RegExp(`${CODE_PREFIX}[0-9A-F]{${CHECK_DIGITS}}`);

function checkOf(body: string): string {
  return hashNumber(body).toString(16).padStart(CHECK_DIGITS, '0').toUpperCase();
}

export function toCode(shared: Shared): string {
  const body = base32crockford.encode(
    deflateSync(strToU8(toFile(shared)), { level: 9, dictionary: DICTIONARY }),
  );
  return CODE_PREFIX + checkOf(body) + body;
}

/** Spaces, line breaks, quotes and whatever comes before or after the code are ignored. */
function fromCode(ruleset: Ruleset, pasted: string): Imported {
  if (pasted.length > LIMITS.codeLength) return { ok: false, why: 'codeTooLong', limit: LIMITS.codeLength };
  // The body's alphabet has no L or U, so the prefix cannot occur inside it.
  const [, ...candidates] = lettersOf(pasted).split(CODE_PREFIX);
  if (candidates.length === 0) return { ok: false, why: 'noCode' };
  const [body, other] = new Set(candidates.flatMap((letters) => bodyIn(letters) ?? []));
  if (other) return { ok: false, why: 'manyCodes' };
  if (!body) return { ok: false, why: 'brokenCode' };
  try {
    return fromFile(
      ruleset,
      strFromU8(inflateSync(base32crockford.decode(body), { dictionary: DICTIONARY })),
    );
  } catch {
    return { ok: false, why: 'brokenCode' };
  }
}

/** Normalising turns full-width letters into plain ones. */
function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[^0-9A-Z]/g, '');
}

/** A code does not state its length, so its body ends where the check digits fit. */
function bodyIn(afterPrefix: string): string | undefined {
  const check = afterPrefix.slice(0, CHECK_DIGITS);
  const letters = afterPrefix.slice(CHECK_DIGITS, LIMITS.codeLength).replace(/[ILOU].*/, '');
  for (let end = letters.length; end > 0; end--)
    if (checkOf(letters.slice(0, end)) === check) return letters.slice(0, end);
  return undefined;
}

/** It tells JSON from a code. The prefix cannot, since the format's name holds it too. */
const FORMAT_FIELD = /"format"\s*:/;

export function holdsCode(text: string): boolean {
  return !FORMAT_FIELD.test(text) && CODE_START.test(lettersOf(text));
}

/** The text of a file that was picked: an exported one, or a code that someone saved. */
export function fromSaved(ruleset: Ruleset, text: string): Imported {
  return holdsCode(text) ? fromCode(ruleset, text) : fromFile(ruleset, jsonIn(text));
}

/** What was pasted: a code, or the text of an exported file. */
export function fromPasted(ruleset: Ruleset, text: string): Imported {
  return FORMAT_FIELD.test(text) ? fromFile(ruleset, jsonIn(text)) : fromCode(ruleset, text);
}

/** Without the words or the code fence around it. */
function jsonIn(text: string): string {
  const start = text.indexOf('{');
  const end = text.lastIndexOf('}');
  return 0 <= start && start < end ? text.slice(start, end + 1) : text;
}

/** Text that every code repeats, which keeps codes short. It is part of the format, and must never change. */
const DICTIONARY = strToU8(
  '{"format":"last-plateau/shared","version":1,"data":{"kind":"army","army":{"name":"","units":[' +
    '"tile":{"x":1,"z":2},"facing":"east"},{"format":"last-plateau/shared","version":1,"data":{"kind":"design",' +
    '"design":{"name":"","paint":"","blueprint":{"chassis":{"part":"","level":3},"parts":[{"part":"","level":2},' +
    '{"part":"","level":1},{"part":"","level":1}]}}}}',
);
