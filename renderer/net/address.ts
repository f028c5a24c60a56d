import { DEFAULT_PORT } from '../../sim/protocol/messages.ts';
import { codeSchema } from '../../sim/protocol/room.ts';

/** At least one of the two is known. */
export interface Address {
  origin: string | null;
  code: string | null;
}

function readCode(text: string | null | undefined): string | null {
  return codeSchema.safeParse(text?.toUpperCase()).data ?? null;
}

export function codeInLink(link: URL): string | null {
  return readCode(new URLSearchParams(link.hash.slice(1)).get('room'));
}

/** Reads a room code, `host`, `host:port`, an IPv6 address or a pasted link, with or without a code after it. */
export function readAddress(typed: string): Address | null {
  // NFKC turns the full-width digits and colons of an East Asian keyboard into plain ones.
  const text = typed
    .normalize('NFKC')
    .replace(/\s*:\s*(?=\d+\b)/, ':')
    .replace(/^[\s"'<(“‘]+|[\s"'>)”’.,]+$/g, '');
  const code = readCode(text.replace(/[\s-]/g, ''));
  if (code) return { origin: null, code };

  const [place = '', codeAfter, ...rest] = text.split(/\s+/);
  const [, scheme, authority = '', tail = ''] = /^(?:(https?|ws):\/\/)?([^/#?]*)(.*)$/i.exec(place) ?? [];
  const isBareIPv6 = !authority.startsWith('[') && authority.split(':').length > 2;
  const host = isBareIPv6 ? `[${authority}]` : authority;
  const port = /:\d+$/.test(host) ? '' : `:${DEFAULT_PORT}`;
  const isSecure = scheme?.toLowerCase() === 'https';
  const link = isSecure ? `https://${host}${tail}` : `http://${host}${port}${tail}`;
  if (host === '' || rest.length > 0 || (codeAfter && !readCode(codeAfter))) return null;
  try {
    const url = new URL(link);
    return { origin: url.origin, code: readCode(codeAfter) ?? codeInLink(url) };
  } catch {
    return null;
  }
}
