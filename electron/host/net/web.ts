/** What a host answers over HTTP. */
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import sirv from 'sirv';
import { PACKS_PATH } from '../../../sim/packs/listed.ts';
import type { Directory } from '../../../sim/protocol/room.ts';
import { logFault, type Log } from '../log.ts';
import type { Profile } from '../storage/profile.ts';
import type { Rulesets } from '../storage/rulesets.ts';
import { answerChange, serveDocument } from './documentRoute.ts';
import type { PackRoutes } from './packRoute.ts';
import { respond } from './respond.ts';
import { serveRuleset } from './rulesetRoute.ts';
import { serveStorage, STORAGE_PATH, type Storage } from './storageRoute.ts';

/** Sockets may go anywhere, because the app keeps its own page when it joins another host. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  "connect-src 'self' ws: wss:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const DOCUMENTS_PATH = '/api/documents/';
const REPLAYS_PATH = 'replays/';
const RULESETS_PATH = 'rulesets/';
const OWNER_PACKS_PATH = 'packs/';

export interface Site extends Storage {
  staticDir: string | undefined;
  profile: Profile;
  rulesets: Rulesets;
  packs: PackRoutes;
  directory(): Directory;
  isOwnerToken(token: unknown): boolean;
  log: Log;
  recentLines: string[];
}

export function serveSite(site: Site): RequestListener {
  // `dev` makes it look on disk at each request, so that a rebuild under a running host does no harm.
  const serveFile = site.staticDir === undefined ? null : sirv(site.staticDir, { dev: true, etag: true });

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [path = ''] = (request.url ?? '').split('?');
    const isOwner = site.isOwnerToken(request.headers.authorization?.replace(/^Bearer /, ''));
    if (path.startsWith(DOCUMENTS_PATH)) {
      if (!isOwner) return respond(response, 403, { code: 'ownerOnly' });
      const name = path.slice(DOCUMENTS_PATH.length);
      if (name.startsWith(STORAGE_PATH))
        return serveStorage(site, name.slice(STORAGE_PATH.length), request, response);
      return serveOwner(site, name, request, response);
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') return respond(response, 405);
    if (path === '/healthz') return respond(response, 200, { ok: true, version: site.directory().version });
    if (path === '/api/rooms') return respond(response, 200, site.directory());
    if (path === PACKS_PATH) return site.packs.serveList(isOwner, response);
    if (path === `${PACKS_PATH}/default`) return site.packs.serveDefault(response);
    if (path === `${PACKS_PATH}/languages`) return site.packs.serveLanguages(response);
    // Nothing here is large enough to fetch in ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    return serveFile ? serveFile(request, response) : respond(response, 404);
  }

  return (request, response) => {
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    route(request, response).catch((error: unknown) => {
      logFault(site.log, 'An HTTP request failed', error);
      if (response.headersSent) response.destroy();
      else respond(response, 500, { code: 'hostFault' });
    });
  };
}

/** Replays lie in a folder, which can be listed, and they alone can be deleted. */
async function serveOwner(
  { profile, replays, rulesets, packs, recentLines }: Site,
  name: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  if (name === 'log') return respond(response, 200, recentLines);
  if (name.startsWith(OWNER_PACKS_PATH))
    return packs.serveOwner(name.slice(OWNER_PACKS_PATH.length), request, response);
  if (name.startsWith(RULESETS_PATH))
    return serveRuleset(rulesets, name.slice(RULESETS_PATH.length), request, response);
  if (name === REPLAYS_PATH) return respond(response, 200, await replays.list());
  if (!name.startsWith(REPLAYS_PATH)) return serveDocument(profile.get(name), request, response);
  const file = replays.file(name.slice(REPLAYS_PATH.length));
  if (!file || request.method !== 'DELETE') return serveDocument(file, request, response);
  return answerChange(file.remove(), 'deleteFailed', response);
}
