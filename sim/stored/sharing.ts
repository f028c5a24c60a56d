/** Designs and armies as files, and as codes to paste. Reading one stores nothing: the caller does, if it is sound. */
import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { armySchema, faultsOfFormation, type FormationFault } from '../workshop/army.ts';
import { designSchema, faultsOfDesign, type DesignFault } from '../workshop/design.ts';
import { formatDocument, parseDocument, type DocumentFormat } from './documents.ts';
import { holdsCodeStart, readTextCode, writeTextCode, type CodeFailure } from './codeText.ts';
import type { NetRefusal } from '../validation/netRefusal.ts';

const sharedSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('design'), design: designSchema }),
  z.strictObject({ kind: z.literal('army'), army: armySchema }),
]);
export type Shared = z.infer<typeof sharedSchema>;

const SHARED: DocumentFormat<Shared> = { name: 'shared', schema: sharedSchema, upgrades: [] };

export type ImportFailure =
  | { why: 'unreadable'; refusal: NetRefusal }
  | CodeFailure
  | { why: 'notUtf8' }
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

const CODE_PREFIX = 'PLATEAU';

export function toCode(shared: Shared): string {
  return writeTextCode(CODE_PREFIX, toFile(shared), DICTIONARY);
}

function fromCode(ruleset: Ruleset, pasted: string): Imported {
  const text = readTextCode(CODE_PREFIX, pasted, DICTIONARY);
  return typeof text === 'string' ? fromFile(ruleset, text) : { ok: false, ...text };
}

/** It tells JSON from a code. The prefix cannot, since the format's name holds it too. */
const FORMAT_FIELD = /"format"\s*:/;

export function holdsCode(text: string): boolean {
  return !FORMAT_FIELD.test(text) && holdsCodeStart(CODE_PREFIX, text);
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
export function jsonIn(text: string): string {
  const start = text.indexOf('{');
  const end = text.lastIndexOf('}');
  return 0 <= start && start < end ? text.slice(start, end + 1) : text;
}

/** Text that every code repeats, which keeps codes short. It is part of the format, and must never change. */
const DICTIONARY =
  '{"format":"last-plateau/shared","version":1,"data":{"kind":"army","army":{"name":"","units":[' +
  '"tile":{"x":1,"z":2},"facing":"east"},{"format":"last-plateau/shared","version":1,"data":{"kind":"design",' +
  '"design":{"name":"","paint":"","blueprint":{"chassis":{"part":"","level":3},"parts":[{"part":"","level":2},' +
  '{"part":"","level":1},{"part":"","level":1}]}}}}';
