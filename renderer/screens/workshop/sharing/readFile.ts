import { TOO_LARGE } from '../../../../sim/protocol/documents.ts';
import { LIMITS } from '../../../../sim/protocol/limits.ts';
import type { NetRefusal } from '../../../../sim/protocol/netRefusal.ts';
import { fromSaved, holdsCode, type Imported } from '../../../../sim/protocol/sharing.ts';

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
  return holdsCode(text) || isUtf8(bytes) ? fromSaved(text) : { ok: false, why: 'notUtf8' };
}

function isUtf8(bytes: ArrayBuffer): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
