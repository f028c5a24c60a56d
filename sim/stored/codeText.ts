/**
 * Bytes as a code to paste: a prefix, check digits and a body. It has letters and digits only, in either case, so that no
 * chat app takes any of it for markup. A prefix must hold an L or a U, which no body does.
 */
import { base32crockford } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashNumber } from '../hash.ts';
import { LIMITS } from '../validation/limits.ts';

const CHECK_DIGITS = 8;

export type CodeFailure =
  { why: 'noCode' | 'brokenCode' | 'manyCodes' } | { why: 'codeTooLong'; limit: number };

function checkOf(body: string): string {
  return hashNumber(body).toString(16).padStart(CHECK_DIGITS, '0').toUpperCase();
}

export function writeCode(prefix: string, bytes: Uint8Array): string {
  const body = base32crockford.encode(bytes);
  return prefix + checkOf(body) + body;
}

/** Spaces, line breaks, quotes and whatever comes before or after the code are ignored. */
export function readCode(prefix: string, pasted: string): Uint8Array | CodeFailure {
  if (pasted.length > LIMITS.codeLength) return { why: 'codeTooLong', limit: LIMITS.codeLength };
  const [, ...candidates] = lettersOf(pasted).split(prefix);
  if (candidates.length === 0) return { why: 'noCode' };
  const [body, other] = new Set(candidates.flatMap((letters) => bodyIn(letters) ?? []));
  if (other) return { why: 'manyCodes' };
  try {
    return body ? base32crockford.decode(body) : { why: 'brokenCode' };
  } catch {
    return { why: 'brokenCode' };
  }
}

/** Compressed. `dictionary` is text that every code with this prefix repeats. */
export function writeTextCode(prefix: string, text: string, dictionary: string): string {
  return writeCode(prefix, deflateSync(strToU8(text), { level: 9, dictionary: strToU8(dictionary) }));
}

export function readTextCode(prefix: string, pasted: string, dictionary: string): string | CodeFailure {
  const bytes = readCode(prefix, pasted);
  if ('why' in bytes) return bytes;
  try {
    return strFromU8(inflateSync(bytes, { dictionary: strToU8(dictionary) }));
  } catch {
    return { why: 'brokenCode' };
  }
}

/** Whether such a code begins somewhere in it, whole or not. */
export function holdsCodeStart(prefix: string, text: string): boolean {
  return new RegExp(`${prefix}[0-9A-F]{${CHECK_DIGITS}}`).test(lettersOf(text));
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
