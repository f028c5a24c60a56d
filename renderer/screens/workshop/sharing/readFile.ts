import { TOO_LARGE } from '../../../../sim/stored/documents.ts';
import { LIMITS } from '../../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../../sim/validation/netRefusal.ts';
import { fromSaved, holdsCode, type Imported } from '../../../../sim/stored/sharing.ts';
import { shownRuleset } from '../../../shownRuleset.ts';

function unreadable(refusal: NetRefusal): Imported {
  return { ok: false, why: 'unreadable', refusal };
}

/** One over the limit is refused by its size alone, unread. */
export async function readFile(file: Blob): Promise<Imported> {
  if (file.size > LIMITS.documentBytes) return unreadable(TOO_LARGE.refusal);
  return file
    .arrayBuffer()
    .then(fromBytes, (error: unknown) =>
      unreadable({ code: 'readFailed', values: { cause: String(error) } }),
    );
}

/** A code is plain letters in any encoding. JSON in another one would lose the letters of its names. */
function fromBytes(bytes: ArrayBuffer): Imported {
  const text = new TextDecoder().decode(bytes);
  return holdsCode(text) || isUtf8(bytes) ? fromSaved(shownRuleset(), text) : { ok: false, why: 'notUtf8' };
}

function isUtf8(bytes: ArrayBuffer): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
