import type { ServerResponse } from 'node:http';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';

const sentences = import.meta.glob<Record<string, string>>('../../../content/text/*/net.json', {
  eager: true,
  import: 'refusals',
});

/** A body that is text is taken to be JSON already. */
export function respond(response: ServerResponse, status: number, body?: object | string): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(typeof body === 'object' ? JSON.stringify(body) : body);
}

/** For a browser that is not given the page, which would have put the refusal into words. It is in every language. */
export function respondInWords(response: ServerResponse, status: number, refusal: NetRefusal): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'X-Content-Type-Options': 'nosniff',
    'Cache-Control': 'no-store',
    Connection: 'close',
  });
  response.end(wordsFor(refusal));
}

export function wordsFor({ code, values }: NetRefusal): string {
  return Object.values(sentences)
    .map((language) => language[code]?.replaceAll(/{{(\w+)}}/g, (_, key: string) => String(values?.[key])))
    .join('\n\n');
}
